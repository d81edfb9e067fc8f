<?php
/**
 * Reads the puzzle that a shortcode gives as a code or a link. The tests hold these functions to the engine's readers.
 *
 * @package HashiKit
 */

declare(strict_types=1);

namespace HashiKit;

defined( 'ABSPATH' ) || exit;

/** The most cells along a side of a board. */
const LONGEST_SIDE = 200;

/**
 * The rows of the puzzle in a code, or in a link to the kit's editor, to puzz.link or to Simon Tatham's Bridges.
 *
 * @param string $text The code or the link.
 * @return string[]|null Digits for islands, `?` for one with no number and `.` for water. Null if there is no puzzle.
 */
function read_puzzle( string $text ): ?array {
	$text  = rawurldecode( $text );
	$genre = '(?:hashi|hashikake|bridges)(?:_edit|_play)?';
	if ( preg_match( "~(?:^|[?&])$genre/(\d+)/(\d+)/([1-8.g-z]*)/?(?:$|[&#])~D", $text, $link ) ) {
		$cells = spell_water( strtr( $link[3], '.', '?' ), 'g' );
		return rows_of( (int) $link[1], (int) $link[2], $cells, true );
	}
	// WordPress turns the x of a size into a multiplication sign.
	$size = '(\d+)[xX×](\d+)(?:i\d+)?(?:e\d+)?(?:m2)?(?:d\d+)?';
	if ( preg_match( "~(?:^|#puzzle=|/bridges\.html#)$size:([1-8_a-z]+)(?:$|&)~uD", $text, $code ) ) {
		return rows_of( (int) $code[1], (int) $code[2], spell_water( strtr( $code[3], '_', '?' ), 'a' ), false );
	}
	return null;
}

/**
 * Turns each letter into the run of water that it stands for.
 *
 * @param string $body  Islands and letters.
 * @param string $first The letter for one cell of water.
 */
function spell_water( string $body, string $first ): string {
	$run = static fn( array $letter ): string => str_repeat( '.', ord( $letter[0] ) - ord( $first ) + 1 );
	return preg_replace_callback( '/[a-z]/', $run, $body );
}

/**
 * Cuts cells into rows, if they fill the board.
 *
 * @param int    $width    The board's width.
 * @param int    $height   The board's height.
 * @param string $cells    The cells in reading order.
 * @param bool   $is_loose Whether the water after the last island may be too short or too long, as on puzz.link.
 */
function rows_of( int $width, int $height, string $cells, bool $is_loose ): ?array {
	if ( min( $width, $height ) < 1 || max( $width, $height ) > LONGEST_SIDE || '' === trim( $cells, '.' ) ) {
		return null;
	}
	$cells = $is_loose ? str_pad( rtrim( $cells, '.' ), $width * $height, '.' ) : $cells;
	return strlen( $cells ) === $width * $height ? str_split( $cells, $width ) : null;
}

/**
 * A puzzle's code, such as `4x3:3b2d2a1a`.
 *
 * @param string[] $rows The puzzle.
 */
function write_code( array $rows ): string {
	$letter = static fn( array $run ): string => chr( ord( 'a' ) + strlen( $run[0] ) - 1 );
	$body   = preg_replace_callback( '/\.{1,26}/', $letter, strtr( implode( '', $rows ), '?', '_' ) );
	return sprintf( '%dx%d:%s', strlen( $rows[0] ), count( $rows ), $body );
}

/**
 * A puzzle's `width` and `height`.
 *
 * @param string[] $rows The puzzle.
 */
function size_of( array $rows ): array {
	return array(
		'width'  => strlen( $rows[0] ),
		'height' => count( $rows ),
	);
}
