<?php
/**
 * Reads `[hashi]` as editors and word processors leave it, and tells the author of one that cannot be read.
 *
 * @package HashiKit
 */

declare(strict_types=1);

namespace HashiKit;

use WP_Post;

defined( 'ABSPATH' ) || exit;

const HARD_SPACE = '&nbsp;|&#160;|\xC2\xA0';

/**
 * WordPress does not take `[hashi` for a shortcode if a hard space follows, or else curls the quotes in it.
 *
 * @param mixed $content A post's markup.
 * @return mixed
 */
function mend_shortcode_names( $content ) {
	return is_string( $content ) ? preg_replace( '/\[hashi(?:' . HARD_SPACE . ')/', '[hashi ', $content ) : $content;
}

/**
 * A shortcode's attributes. An editor may have made a link of an address, hardened the spaces or curled the quotes.
 *
 * @param string $text What stands between `[hashi` and `]`.
 */
function parse_shortcode( string $text ): array {
	$text = preg_replace( '~</?a(?:\s[^>]*)?>~', '', $text );
	// A value in straight quotes is left as it is.
	$outside = static fn( string $pattern ): string => '~=\s*(?:"[^"]*"|\'[^\']*\')(*SKIP)(*FAIL)|' . $pattern . '~';
	$text    = preg_replace( $outside( '“|”|„|″|&quot;|&[lr]dquo;|&#(?:822[012]|8243);' ), '"', $text );
	$text    = preg_replace( $outside( HARD_SPACE . '|<br\s*/?>' ), ' ', $text );
	return array_filter( (array) shortcode_parse_atts( $text ), 'is_string' );
}

/**
 * Renders `[hashi]` from its own text, since WordPress's parser would have lost the damaged attributes.
 *
 * @param mixed  $output     False, unless another plugin has rendered it.
 * @param string $tag        The shortcode's name.
 * @param mixed  $attributes What WordPress made of the attributes.
 * @param array  $parts      The match of get_shortcode_regex().
 * @return mixed
 */
function render_damaged_shortcode( $output, $tag, $attributes, $parts ) {
	$mended = false === $output && 'hashi' === $tag ? parse_shortcode( $parts[3] ) : $attributes;
	return $mended && $mended !== $attributes ? render_shortcode( $mended ) : $output;
}

/**
 * Renders `[hashi]`. With no puzzle and no collection, the board makes puzzles for the reader.
 *
 * @param array|string $attributes The shortcode's attributes. Before WordPress 6.5, having none gives an empty string.
 */
function render_shortcode( $attributes ): string {
	return render_board( shortcode_values( (array) $attributes ), 'class="wp-block-hashi-kit-board"' );
}

/**
 * A shortcode's values. If it names no puzzle, `unread` is any part of it that may have been meant to name one.
 *
 * @param array $attributes The shortcode's attributes. A part that is no attribute has a number as its key.
 * @return array<string, string>
 */
function shortcode_values( array $attributes ): array {
	$values = plain_values( $attributes );
	unset( $values['unread'] );
	if ( isset( $values['puzzle'] ) || isset( $values['collection'] ) || isset( $values['src'] ) ) {
		return $values;
	}
	$options  = array( 'heading', 'author', 'name', 'timezone', 'link', 'lang', 'height', 'results-text', 'results-link' );
	$harmless = array( 'class', 'style', 'width', 'align', 'title' );
	$known    = array( ...$options, ...$harmless, ...array_keys( kit( 'choices' ) ), ...kit( 'colours' ) );
	foreach ( array_diff_key( $attributes, array_flip( $known ) ) as $name => $value ) {
		if ( is_string( $name ) || '' !== trim( (string) $value ) ) {
			return array( 'unread' => is_string( $name ) ? "$name=\"$value\"" : (string) $value );
		}
	}
	return $values;
}

/**
 * The values of each board in a post, blocks first.
 *
 * @param WP_Post $post The post.
 * @return array[]
 */
function boards_in( WP_Post $post ): array {
	$boards = array();
	$blocks = has_block( 'hashi-kit/board', $post ) ? parse_blocks( $post->post_content ) : array();
	while ( $blocks ) {
		$block  = array_shift( $blocks );
		$blocks = array( ...$block['innerBlocks'], ...$blocks );
		if ( 'hashi-kit/board' === $block['blockName'] ) {
			$boards[] = block_values( $block['attrs'] );
		}
	}
	$pattern = '/' . get_shortcode_regex( array( 'hashi' ) ) . '/';
	preg_match_all( $pattern, mend_shortcode_names( $post->post_content ), $shortcodes, PREG_SET_ORDER );
	foreach ( $shortcodes as $parts ) {
		// In double brackets, a shortcode is shown as text.
		if ( '[' !== $parts[1] || ']' !== $parts[6] ) {
			$boards[] = shortcode_values( parse_shortcode( $parts[3] ) );
		}
	}
	return array_values( array_filter( $boards, 'is_array' ) );
}

/**
 * What is wrong with the boards in a post, as plain text.
 *
 * @param int $id The post's ID.
 * @return string[]
 */
function faults_in( int $id ): array {
	$post = get_post( $id );
	return array_values( array_filter( array_map( __NAMESPACE__ . '\board_fault', $post ? boards_in( $post ) : array() ) ) );
}

/**
 * Gives the block editor a post's faults whenever it loads or saves the post.
 */
function register_faults_field(): void {
	$field = array(
		'get_callback' => static fn( array $post ): array => faults_in( (int) ( $post['id'] ?? 0 ) ),
		'schema'       => array(
			'type'     => 'array',
			'context'  => array( 'edit' ),
			'readonly' => true,
		),
	);
	register_rest_field( array_values( get_post_types( array( 'public' => true ) ) ), 'hashi_faults', $field );
}

/**
 * Shows a post's faults in the classic editor.
 *
 * @param WP_Post $post The post that is being edited.
 */
function print_faults( WP_Post $post ): void {
	foreach ( faults_in( $post->ID ) as $fault ) {
		printf( '<div class="notice notice-warning"><p>%s</p></div>', esc_html( $fault ) );
	}
}
