<?php
/**
 * A puzzle as a PNG, for feeds and for the previews of shared links. Neither takes an SVG.
 *
 * @package HashiKit
 */

declare(strict_types=1);

namespace HashiKit;

defined( 'ABSPATH' ) || exit;

/** The tiles of build/tiles.png, from the left. */
const TILES = '12345678?.';

/** A picture's address holds its puzzle, and servers refuse long addresses. */
const LONGEST_PICTURED_CODE = 2000;

/**
 * The puzzle that a board opens with, if that is known and the present reader may have it.
 *
 * @param array<string, string> $values The author's values.
 * @return string[]|null
 */
function pictured_rows( array $values ): ?array {
	if ( isset( $values['puzzle'] ) ) {
		return read_puzzle( $values['puzzle'] );
	}
	$collection = Collection::named( $values['collection'] ?? '' );
	$served     = $collection ? served_puzzles( $collection ) : array();
	$labelled   = array_column( $served, 'rows', 'date' ) + array_column( $served, 'rows', 'name' );
	if ( isset( $values['entry'] ) ) {
		return $labelled[ $values['entry'] ] ?? null;
	}
	$usual = isset( $served[0]['date'] ) ? end( $served ) : reset( $served );
	return $labelled[ linked_date() ?? query_value( 'date' ) ?? $values['start'] ?? '' ] ?? $usual['rows'] ?? null;
}

/**
 * The address of a board's picture. It holds the puzzle itself, so no address leads to one that is still to come.
 *
 * @param array<string, string> $values The author's values.
 * @param string                $shape  `wide` for a preview's 1200 by 630 pixels, or `fitted`.
 */
function picture_url( array $values, string $shape ): ?string {
	$rows = function_exists( 'imagepng' ) ? pictured_rows( $values ) : null;
	$code = $rows ? write_code( $rows ) : '';
	if ( ! $rows || strlen( $code ) > LONGEST_PICTURED_CODE ) {
		return null;
	}
	return add_query_arg( 'hashi-picture', "$shape-" . picture_signature( $code ) . "-$code", home_url( '/' ) );
}

/**
 * Shows that the site itself made a picture's address, so that it draws no puzzles for strangers.
 *
 * @param string $code The puzzle's code.
 */
function picture_signature( string $code ): string {
	return substr( wp_hash( "hashi-picture $code" ), 0, 16 );
}

/**
 * A board's picture as a feed shows it, linked to the present post.
 *
 * @param array<string, string> $values The author's values.
 */
function feed_picture( array $values ): string {
	$url = picture_url( $values, 'fitted' );
	return ! $url ? '' : sprintf(
		'<p><a href="%s"><img src="%s" alt="%s"></a></p>',
		esc_url( (string) get_permalink() ),
		esc_url( $url ),
		esc_attr__( 'Hashi puzzle', 'hashi-kit' )
	);
}

/**
 * Offers the picture of a post's first board to social sites, unless its author has chosen a featured image.
 */
function print_social_picture(): void {
	$post = is_singular() ? get_queried_object() : null;
	if ( ! $post instanceof \WP_Post || has_post_thumbnail( $post ) || post_password_required( $post ) ) {
		return;
	}
	$url = picture_url( boards_in( $post )[0] ?? array(), 'wide' );
	/**
	 * Filters whether a post offers its puzzle's picture for the previews of shared links.
	 *
	 * @param bool     $offer True by default.
	 * @param \WP_Post $post  The post.
	 */
	if ( $url && apply_filters( 'hashi_kit_social_picture', true, $post ) ) {
		printf( '<meta property="og:image" content="%s">' . "\n", esc_url( $url ) );
		echo '<meta name="twitter:card" content="summary_large_image">' . "\n";
	}
}

/**
 * Answers a request for a picture, and leaves any other request alone.
 */
function serve_picture(): void {
	$asked = query_value( 'hashi-picture' );
	if ( null === $asked ) {
		return;
	}
	list( $shape, $signature, $code ) = array_pad( explode( '-', $asked, 3 ), 3, '' );
	if ( ! hash_equals( picture_signature( $code ), $signature ) || ! function_exists( 'imagepng' ) ) {
		wp_die( esc_html__( 'There is no such picture.', 'hashi-kit' ), 404 );
	}
	status_header( 200 );
	header( 'Content-Type: image/png' );
	header( 'Cache-Control: public, max-age=' . YEAR_IN_SECONDS );
	imagepng( paint_puzzle( read_puzzle( $code ), 'wide' === $shape ) );
	exit;
}

/**
 * Paints a puzzle from the tiles that the build drew.
 *
 * @param string[] $rows    The puzzle.
 * @param bool     $is_wide Whether it stands in the middle of a preview's 1200 by 630 pixels.
 * @return resource|\GdImage
 */
function paint_puzzle( array $rows, bool $is_wide ) {
	list( 'width' => $columns, 'height' => $lines ) = size_of( $rows );

	// Half a cell is left clear all round.
	$fit    = $is_wide ? min( 1200 / ( $columns + 1 ), 630 / ( $lines + 1 ) ) : max( 20, min( 56, 560 / ( $columns + 1 ) ) );
	$cell   = (int) min( 120, $fit );
	$width  = $is_wide ? 1200 : $cell * ( $columns + 1 );
	$height = $is_wide ? 630 : $cell * ( $lines + 1 );
	$source = imagecreatefrompng( dirname( PLUGIN_FILE ) . '/build/tiles.png' );
	$tiles  = imagecreatetruecolor( $cell * strlen( TILES ), $cell );
	imagecopyresampled( $tiles, $source, 0, 0, 0, 0, imagesx( $tiles ), $cell, imagesx( $source ), imagesy( $source ) );

	$picture = imagecreatetruecolor( $width, $height );
	imagefilledrectangle( $picture, 0, 0, $width, $height, 0xffffff );
	foreach ( str_split( implode( '', $rows ) ) as $index => $tile ) {
		$x = intdiv( $width - $cell * $columns, 2 ) + $cell * ( $index % $columns );
		$y = intdiv( $height - $cell * $lines, 2 ) + $cell * intdiv( $index, $columns );
		imagecopy( $picture, $tiles, $x, $y, $cell * strpos( TILES, $tile ), 0, $cell, $cell );
	}
	return $picture;
}
