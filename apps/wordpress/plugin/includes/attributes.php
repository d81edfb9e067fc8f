<?php
/**
 * Turns what an author wrote in a block or a shortcode into the element's attributes.
 *
 * @package HashiKit
 */

declare(strict_types=1);

namespace HashiKit;

defined( 'ABSPATH' ) || exit;

/**
 * The author's values as plain text. WordPress stores them as HTML, in which `&` is `&amp;`.
 *
 * @param array $given A block's or a shortcode's attributes.
 * @return array<string, string> Those that are not empty.
 */
function plain_values( array $given ): array {
	$values = array_map(
		static fn( $value ): string => trim( html_entity_decode( (string) $value, ENT_QUOTES | ENT_HTML5, 'UTF-8' ) ),
		array_filter( $given, 'is_scalar' )
	);
	return array_filter( $values, 'strlen' );
}

/**
 * The attributes that the element knows, each with a value that is safe to give it. Anything else is dropped.
 *
 * @param array<string, string> $values The author's values.
 * @return array<string, string>
 */
function element_attributes( array $values ): array {
	$texts      = array( 'entry', 'start', 'timezone', 'heading', 'author', 'name' );
	$attributes = array_intersect_key( $values, array_flip( $texts ) );
	foreach ( kit( 'choices' ) as $name => $words ) {
		$word                = strtolower( $values[ $name ] ?? '' );
		$attributes[ $name ] = in_array( $word, $words, true ) ? $word : '';
	}
	foreach ( array( 'src', 'link' ) as $name ) {
		$attributes[ $name ] = sanitize_url( $values[ $name ] ?? '', array( 'http', 'https' ) );
	}
	$attributes['lang'] = preg_match( '/^[a-z]{2,3}(-[a-z\d]{2,8})*$/iD', $values['lang'] ?? '' ) ? $values['lang'] : '';

	$colours = chosen_colours( $values );
	foreach ( $colours as $name => $colour ) {
		$attributes['style'] = ( $attributes['style'] ?? '' ) . "--hashi-$name:$colour;";
	}
	// Left to follow the reader's dark mode, the element's other colours could clash with the chosen ones.
	if ( $colours && in_array( $attributes['theme'], array( '', 'auto' ), true ) ) {
		$attributes['theme'] = is_dark( $colours['sea'] ?? '#fff' ) ? 'dark' : 'light';
	}
	return array_filter( $attributes, 'strlen' );
}

/**
 * The colours among the author's values, by the part that they paint.
 *
 * @param array<string, string> $values The author's values.
 * @return array<string, string> Each as `#rgb` or `#rrggbb`.
 */
function chosen_colours( array $values ): array {
	return array_filter( array_map( 'sanitize_hex_color', array_intersect_key( $values, array_flip( kit( 'colours' ) ) ) ) );
}

/**
 * Whether white has more contrast on a colour than black has, by WCAG's formula.
 *
 * @param string $colour As `#rgb` or `#rrggbb`.
 */
function is_dark( string $colour ): bool {
	$digits    = 4 === strlen( $colour ) ? preg_replace( '/\w/', '$0$0', $colour ) : $colour;
	$luminance = 0;
	foreach ( array( 0.2126, 0.7152, 0.0722 ) as $channel => $weight ) {
		$value      = hexdec( substr( $digits, 1 + 2 * $channel, 2 ) ) / 255;
		$luminance += $weight * ( $value <= 0.04045 ? $value / 12.92 : ( ( $value + 0.055 ) / 1.055 ) ** 2.4 );
	}
	return 1.05 / ( $luminance + 0.05 ) > ( $luminance + 0.05 ) / 0.05;
}

/**
 * Attributes as the text of a tag, with a space before each.
 *
 * @param array<string, string|int> $attributes Plain text, by name.
 */
function write_attributes( array $attributes ): string {
	$text = '';
	foreach ( $attributes as $name => $value ) {
		$text .= sprintf( ' %s="%s"', $name, write_text( (string) $value ) );
	}
	return $text;
}

/**
 * Plain text as markup. esc_html() alone lets an entity through, and shortcodes are run after blocks, even inside a tag.
 *
 * @param string $text The text.
 */
function write_text( string $text ): string {
	return esc_html( str_replace( array( '&', '[', "\n" ), array( '&amp;', '&#091;', ' ' ), $text ) );
}
