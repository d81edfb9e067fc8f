<?php
/**
 * The picture that holds a board's place until the script has run, so that nothing moves as it loads.
 *
 * @package HashiKit
 */

declare(strict_types=1);

namespace HashiKit;

defined( 'ABSPATH' ) || exit;

/**
 * Reads a puzzle code such as `4x3:3b2d2a1a`, in which a digit is an island and a letter a run of water.
 *
 * @param string $code The code.
 * @return array|null Its `width`, `height` and `clues` by cell. Null for a bad code, of which the element will tell.
 */
function read_code( string $code ): ?array {
	if ( ! preg_match( '/^([1-9]\d{0,2})x([1-9]\d{0,2}):([1-8_a-z]+)$/D', $code, $parts ) ) {
		return null;
	}
	$clues = array();
	$cell  = 0;
	foreach ( str_split( $parts[3] ) as $sign ) {
		if ( $sign >= 'a' ) {
			$cell += ord( $sign ) - ord( 'a' ) + 1;
		} else {
			$clues[ $cell++ ] = strtr( $sign, '_', '?' );
		}
	}
	$puzzle = array(
		'width'  => (int) $parts[1],
		'height' => (int) $parts[2],
		'clues'  => $clues,
	);
	return $puzzle['width'] * $puzzle['height'] === $cell ? $puzzle : null;
}

/**
 * A board's height in pixels: the author's, or else the one that an export from the kit would have.
 *
 * @param array<string, string> $values The author's values.
 * @param array[]               $sizes  The `width` and `height`, in cells, of each puzzle that the board may show.
 */
function board_height( array $values, array $sizes ): int {
	$clamp = static fn( float $value, array $range ): float => min( $range['most'], max( $range['least'], $value ) );
	if ( (int) ( $values['height'] ?? 0 ) > 0 ) {
		return (int) $clamp( (int) $values['height'], kit( 'heightRange' ) );
	}
	$rule = kit( 'heightRule' );
	$grid = 0;
	foreach ( $sizes as $size ) {
		$cell = $clamp( $rule['side'] / max( $size['width'], $size['height'] ), $rule['cell'] );
		$grid = max( $grid, (int) round( $clamp( $cell * $size['height'], $rule['grid'] ) ) );
	}
	return $grid + ( 'none' === strtolower( $values['controls'] ?? '' ) ? 0 : $rule['controls'] );
}

/**
 * An SVG in the colour of the page's text. The element takes its height.
 *
 * @param array|null $puzzle From read_code(). Without one the picture is empty, as the puzzle is not known yet.
 * @param int        $height In pixels.
 */
function fallback_picture( ?array $puzzle, int $height ): string {
	list( 'cell' => $cell, 'radius' => $radius ) = kit( 'drawing' );

	$circles = '';
	$clues   = '';
	foreach ( $puzzle['clues'] ?? array() as $index => $clue ) {
		$x        = ( $index % $puzzle['width'] + 1 ) * $cell;
		$y        = ( intdiv( $index, $puzzle['width'] ) + 1 ) * $cell;
		$circles .= sprintf( '<circle cx="%d" cy="%d" r="%d"/>', $x, $y, $radius );
		$clues   .= sprintf( '<text x="%d" y="%d" dy=".35em">%s</text>', $x, $y, esc_html( $clue ) );
	}
	$extent = static fn( string $side ): int => ( ( $puzzle[ $side ] ?? 0 ) + 1 ) * $cell;
	$root   = array(
		'viewBox'    => sprintf( '0 0 %d %d', $extent( 'width' ), $extent( 'height' ) ),
		'width'      => '100%',
		'height'     => $height,
		// Many themes give every SVG `height: auto`.
		'style'      => "display:block;height:{$height}px",
		'role'       => 'img',
		'aria-label' => __( 'Hashi puzzle', 'hashi-kit' ),
	);
	return sprintf(
		'<svg%s><g fill="none" stroke="currentColor" stroke-width="2">%s</g><g %s font-size="%d">%s</g></svg>',
		write_attributes( $root ),
		$circles,
		'fill="currentColor" text-anchor="middle" font-family="sans-serif"',
		$cell / 2,
		$clues
	);
}
