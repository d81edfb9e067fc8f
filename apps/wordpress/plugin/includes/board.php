<?php
/**
 * Renders a board, on the server since WordPress filters an Author's own markup.
 *
 * @package HashiKit
 */

declare(strict_types=1);

namespace HashiKit;

defined( 'ABSPATH' ) || exit;

/**
 * Renders the block.
 *
 * @param array $attributes The block's attributes.
 */
function render_board_block( array $attributes ): string {
	$values = block_values( $attributes );
	return $values ? render_board( $values, get_block_wrapper_attributes() ) : '';
}

/**
 * A block's values under the shortcode's names, or null if its author has not yet chosen what it shows.
 *
 * @param array $attributes The block's attributes.
 */
function block_values( array $attributes ): ?array {
	$attributes['results-text'] = $attributes['resultsText'] ?? '';
	$attributes['results-link'] = $attributes['resultsLink'] ?? '';

	$values = plain_values( $attributes );
	return isset( $values['puzzle'] ) || isset( $values['collection'] ) || isset( $values['endless'] ) ? $values : null;
}

/**
 * Why a board cannot be shown, as plain text for its author, or null if it can.
 *
 * @param array<string, string> $values The author's values.
 */
function board_fault( array $values ): ?string {
	$quoting = static fn( string $message, string $name ): string => sprintf(
		$message,
		mb_strlen( $values[ $name ] ) > 80 ? mb_substr( $values[ $name ], 0, 80 ) . '…' : $values[ $name ]
	);
	$name    = isset( $values['unread'] ) ? 'unread' : 'puzzle';
	if ( 1 === substr_count( $values[ $name ] ?? '', '"' ) ) {
		/* translators: %s: a part of a shortcode. */
		$message = __( 'A Hashi shortcode lacks a quotation mark, so readers see nothing there: %s', 'hashi-kit' );
		return $quoting( $message, $name );
	}
	if ( isset( $values['unread'] ) ) {
		/* translators: %s: a part of a shortcode. */
		$message = __( 'A Hashi shortcode cannot be read at “%s”. It needs puzzle="…" or collection="…". Readers see nothing there.', 'hashi-kit' ); // phpcs:ignore Generic.Files.LineLength
		return $quoting( $message, 'unread' );
	}
	if ( isset( $values['puzzle'] ) ) {
		/* translators: %s: what a shortcode gives as its puzzle. */
		$message = __( '“%s” is not a whole Hashi puzzle code or link, so readers see nothing there. Paste it into a Hashi puzzle block, which reads more formats and says what is wrong.', 'hashi-kit' ); // phpcs:ignore Generic.Files.LineLength
		return read_puzzle( $values['puzzle'] ) ? null : $quoting( $message, 'puzzle' );
	}
	if ( isset( $values['collection'] ) && ! Collection::named( $values['collection'] ) ) {
		/* translators: %s: the name of a collection of puzzles. */
		$message = __( 'There is no Hashi collection named “%s”. Readers see nothing here.', 'hashi-kit' );
		$names   = current_user_can( 'edit_posts' ) ? implode( ', ', array_column( Collection::all(), 'name' ) ) : '';
		/* translators: %s: a list of names. */
		$others = $names ? ' ' . sprintf( __( 'This site has: %s', 'hashi-kit' ), $names ) : '';
		return $quoting( $message, 'collection' ) . $others;
	}
	return null;
}

/**
 * A board with its picture inside, and the script that makes it play.
 *
 * @param array<string, string> $values  The author's values.
 * @param string                $wrapper The attributes of the element round the board, already escaped.
 */
function render_board( array $values, string $wrapper ): string {
	$fault = board_fault( $values );
	if ( $fault ) {
		$style = 'border-left:4px solid #dba617;padding:.5em 1em';
		return current_user_can( 'edit_posts' ) ? "<p style=\"$style\">" . write_text( $fault ) . '</p>' : '';
	}
	if ( is_feed() ) {
		return feed_picture( $values ) . '<p>' . play_link() . '</p>';
	}
	$attributes = element_attributes( $values );
	$rows       = read_puzzle( $values['puzzle'] ?? '' );
	$sizes      = array( $rows ? size_of( $rows ) : kit( 'generatedSize' ) );
	if ( $rows ) {
		$attributes = array( 'puzzle' => write_code( $rows ) ) + $attributes;
	} elseif ( isset( $values['collection'] ) ) {
		$collection = Collection::named( $values['collection'] );
		$due_sizes  = $collection->due_sizes();
		$sizes      = $due_sizes ? $due_sizes : $sizes;
		$attributes = collection_attributes( $collection, $attributes );
	}
	$attributes += array(
		'orientation' => 'fixed',
		'lang'        => site_language(),
	);

	$content = fallback_picture( $rows, board_height( $values, $sizes ) ) . results_words( $values );
	// In a list of posts, or in one that "load more" fetches, the page's own address does not lead back to this puzzle.
	if ( ( in_the_loop() || doing_filter( 'the_content' ) ) && get_post() && ! is_the_page( get_post() ) ) {
		$attributes += array( 'link' => get_permalink() );
		// The link takes no room, so that nothing moves when the board hides it.
		$content .= '<span style="position:absolute;margin-top:-2em">' . play_link() . '</span>';
	}
	wp_enqueue_script( register_board_script( $attributes['lang'] ) );
	return "<div $wrapper><hashi-board" . write_attributes( $attributes ) . ">$content</hashi-board></div>";
}

/**
 * Whether a post is what the present address shows.
 *
 * @param \WP_Post $post The post.
 */
function is_the_page( \WP_Post $post ): bool {
	return is_singular() && get_queried_object_id() === $post->ID;
}

/**
 * A board's attributes, with those that make it play a collection.
 *
 * @param Collection            $collection The collection.
 * @param array<string, string> $attributes The attributes so far.
 * @return array<string, string>
 */
function collection_attributes( Collection $collection, array $attributes ): array {
	$attributes['src'] = due_puzzles_url( $collection );
	// The day must turn on the board when it does on the server.
	$attributes['timezone'] = browser_timezone();
	if ( linked_date() ) {
		$attributes['start'] = linked_date();
	}
	if ( figures_are_on() ) {
		$attributes['data-reports'] = wp_make_link_relative( rest_url( "hashi-kit/v1/collections/$collection->id/reports" ) );
	}
	// Each collection keeps a streak of its own.
	return $attributes + array( 'name' => $collection->name );
}

/**
 * The day that the page's address asks for. People also add `?date=` to an address that has a `?` already, as in `/?p=13`.
 */
function linked_date(): ?string {
	$query = isset( $_SERVER['QUERY_STRING'] ) ? esc_url_raw( '?' . wp_unslash( $_SERVER['QUERY_STRING'] ) ) : '';
	return preg_match( '/.*[?&]date=(\d{4}-\d\d-\d\d)/', urldecode( $query ), $parts ) ? $parts[1] : null;
}

/**
 * The site's own words on a reader's results. They are hidden from the page until the board shows them.
 *
 * @param array<string, string> $values The author's values.
 */
function results_words( array $values ): string {
	$link = sanitize_url( $values['results-link'] ?? '', array( 'http', 'https', 'mailto' ) );
	$text = write_text( $values['results-text'] ?? $link );
	if ( $link ) {
		return '<a slot="results" hidden' . write_attributes( array( 'href' => $link ) ) . ">$text</a>";
	}
	return '' === $text ? '' : "<span slot=\"results\" hidden>$text</span>";
}
