<?php
/**
 * Renders the block and the shortcode, on the server since WordPress filters an Author's own markup.
 *
 * @package HashiKit
 */

declare(strict_types=1);

namespace HashiKit;

defined( 'ABSPATH' ) || exit;

/**
 * Renders `[hashi]`. With no puzzle and no collection, the board makes puzzles for the reader.
 *
 * @param array|string $attributes The shortcode's attributes. Before WordPress 6.5, having none gives an empty string.
 */
function render_shortcode( $attributes ): string {
	$values = plain_values( is_array( $attributes ) ? $attributes : array() );
	// A word processor curls quotes. WordPress does not take those for quotes, and leaves them on the value.
	foreach ( array_intersect_key( $values, array_flip( array( 'puzzle', 'collection' ) ) ) as $name => $value ) {
		$values[ $name ] = preg_replace( '/^[“”„″]|[“”″]$/u', '', $value ) ?? $value;
	}
	return render_board( $values, 'class="wp-block-hashi-kit-board"' );
}

/**
 * Renders the block, unless its author has not yet chosen what it shows.
 *
 * @param array $attributes The block's attributes.
 */
function render_board_block( array $attributes ): string {
	$values = plain_values( $attributes );
	$chosen = isset( $values['puzzle'] ) || isset( $values['collection'] ) || isset( $values['endless'] );
	return $chosen ? render_board( $values, get_block_wrapper_attributes() ) : '';
}

/**
 * A board with its picture inside, and the script that makes it play.
 *
 * @param array<string, string> $values  The author's values.
 * @param string                $wrapper The attributes of the element round the board, already escaped.
 */
function render_board( array $values, string $wrapper ): string {
	if ( is_feed() ) {
		return '<p>' . play_link() . '</p>';
	}
	$attributes = element_attributes( $values );
	$puzzle     = read_code( $attributes['puzzle'] ?? '' );
	$sizes      = array( $puzzle ?? kit( 'generatedSize' ) );

	if ( isset( $values['collection'] ) && ! isset( $attributes['puzzle'] ) ) {
		$collection = Collection::named( $values['collection'] );
		if ( ! $collection ) {
			return missing_collection_notice( $values['collection'] );
		}
		$sizes      = $collection->due_sizes() ? $collection->due_sizes() : $sizes;
		$attributes = collection_attributes( $collection, $attributes );
	}
	$attributes += array(
		'orientation' => 'fixed',
		'lang'        => site_language(),
	);
	// In a list of posts, the page's own address would not lead back to this puzzle.
	if ( ! is_singular() && in_the_loop() ) {
		$attributes += array( 'link' => get_permalink() );
	}
	wp_enqueue_script( register_board_script( $attributes['lang'] ) );

	$picture = fallback_picture( $puzzle, board_height( $values, $sizes ) );
	return "<div $wrapper><hashi-board" . write_attributes( $attributes ) . ">$picture</hashi-board></div>";
}

/**
 * A board's attributes, with those that make it play a collection.
 *
 * @param Collection            $collection The collection.
 * @param array<string, string> $attributes The attributes so far.
 * @return array<string, string>
 */
function collection_attributes( Collection $collection, array $attributes ): array {
	// The day must turn on the board when it does on the server.
	$attributes['src']      = due_puzzles_url( $collection );
	$attributes['timezone'] = browser_timezone();
	// A link that ends in ?date=2027-01-31 opens that day's puzzle. It changes nothing, so it needs no nonce.
	$date = sanitize_key( wp_unslash( $_GET['date'] ?? '' ) );
	if ( is_calendar_date( $date ) ) {
		$attributes['start'] = $date;
	}
	// Each collection keeps a streak of its own.
	return $attributes + array( 'name' => $collection->name );
}

/**
 * Tells those who can mend it that a board names no collection. Readers see nothing.
 *
 * @param string $name The name that the board gives.
 */
function missing_collection_notice( string $name ): string {
	if ( ! current_user_can( 'edit_posts' ) ) {
		return '';
	}
	/* translators: %s: the name of a collection of puzzles. */
	$message = sprintf( __( 'There is no Hashi collection named “%s”. Readers see nothing here.', 'hashi-kit' ), $name );
	return '<p>' . str_replace( '[', '&#091;', esc_html( $message ) ) . '</p>';
}
