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
 * @param string[]|null $rows   Without them the picture is empty, as the puzzle is not known yet.
 * @param int           $height In pixels.
 */
function fallback_picture( ?array $rows, int $height ): string {
	list( 'cell' => $cell, 'radius' => $radius ) = kit( 'drawing' );

	$puzzle  = $rows ? size_of( $rows ) : array();
	$circles = '';
	$clues   = '';
	foreach ( array_diff( str_split( implode( '', $rows ?? array() ) ), array( '.', '' ) ) as $index => $clue ) {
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
