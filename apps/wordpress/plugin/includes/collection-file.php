<?php
/**
 * Checks a collection's file before it is stored.
 *
 * @package HashiKit
 */

declare(strict_types=1);

namespace HashiKit;

use WP_Error;

defined( 'ABSPATH' ) || exit;

const MOST_PUZZLES = 5000;

/**
 * A `hashi/1` file with only the fields that the plugin uses, since others may hold solutions or private notes.
 *
 * @param array $given The file as it was sent.
 * @return array|WP_Error
 */
function checked_file( array $given ) {
	$title = is_string( $given['title'] ?? null ) ? trim( $given['title'] ) : '';
	if ( '' === sanitize_title( $title ) || mb_strlen( $title ) > 200 ) {
		return rest_error( 'bad_name', __( 'The name needs a letter or a digit, and at most 200 characters.', 'hashi-kit' ) );
	}
	$puzzles = checked_puzzles( (array) ( $given['puzzles'] ?? array() ) );
	if ( is_wp_error( $puzzles ) ) {
		return $puzzles;
	}
	// Only the admin's page reads the plan and the planned days, and it checks them as it does so.
	$planned = array_slice( array_filter( (array) ( $given['planned'] ?? array() ), 'is_array' ), 0, MOST_PUZZLES );
	$planned = array_values( array_filter( array_map( __NAMESPACE__ . '\labels_of', $planned ) ) );
	return refuse_clash( $puzzles ) ?? array_filter(
		array(
			'format'  => 'hashi/1',
			'title'   => $title,
			'plan'    => is_array( $given['plan'] ?? null ) ? $given['plan'] : array(),
			'planned' => $planned,
			'puzzles' => $puzzles,
		),
		static fn( $field ): bool => array() !== $field
	);
}

/**
 * The puzzles with their rows and labels. `ownName` is a name that a day's number hides, and that a spare gets back.
 *
 * @param array $given The `puzzles` of a collection file.
 * @return array[]|WP_Error An error names the first bad puzzle.
 */
function checked_puzzles( array $given ) {
	if ( ! $given || count( $given ) > MOST_PUZZLES ) {
		/* translators: %s: a number. */
		$message = __( 'A collection holds from 1 to %s puzzles.', 'hashi-kit' );
		return rest_error( 'bad_count', sprintf( $message, number_format_i18n( MOST_PUZZLES ) ) );
	}
	$puzzles = array();
	foreach ( array_values( $given ) as $index => $entry ) {
		$labels = array_intersect_key( (array) $entry, array_flip( array( 'name', 'author', 'date', 'ownName' ) ) );
		$labels = array_filter( $labels, static fn( $label ): bool => null !== $label && '' !== $label );
		$rows   = ( (array) $entry )['rows'] ?? null;
		$is_ok  = array_filter( $labels, 'is_string' ) === $labels && are_rows( $rows );
		if ( ! $is_ok || ( isset( $labels['date'] ) && ! is_calendar_date( $labels['date'] ) ) ) {
			/* translators: %d: the puzzle's place in a list. */
			$message = __( 'Puzzle %d has bad rows, a bad date or a name that is not text.', 'hashi-kit' );
			return rest_error( 'bad_puzzle', sprintf( $message, $index + 1 ) );
		}
		$puzzles[] = $labels + array( 'rows' => array_values( $rows ) );
	}
	return $puzzles;
}

/**
 * Whether a value is a board as a collection file has it: rows of equal length.
 *
 * @param mixed $rows The value.
 */
function are_rows( $rows ): bool {
	return is_array( $rows )
		&& count( $rows ) <= LONGEST_SIDE
		&& array_filter( $rows, 'is_string' ) === $rows
		&& preg_grep( '/^[1-8?.]{1,' . LONGEST_SIDE . '}$/D', $rows ) === $rows
		&& 1 === count( array_unique( array_map( 'strlen', $rows ) ) );
}

/**
 * The days that have more than one puzzle, in order.
 *
 * @param array[] $puzzles The puzzles.
 * @return string[]
 */
function clashing_dates( array $puzzles ): array {
	$counts = array_count_values( array_column( $puzzles, 'date' ) );
	ksort( $counts );
	return array_keys( array_diff( $counts, array( 1 ) ) );
}

/**
 * A day has one puzzle. This is the engine's `refuseClash`, and the two are tested against one table of cases.
 *
 * @param array[] $puzzles The puzzles.
 */
function refuse_clash( array $puzzles ): ?WP_Error {
	$date = clashing_dates( $puzzles )[0] ?? null;
	if ( ! $date ) {
		return null;
	}
	$names = array();
	foreach ( $puzzles as $index => $puzzle ) {
		if ( ( $puzzle['date'] ?? null ) === $date ) {
			$names[] = $puzzle['name'] ?? '#' . ( $index + 1 );
		}
	}
	/* translators: 1: a date, 2 and 3: the names of puzzles. */
	$message = __( 'Two puzzles are dated %1$s: “%2$s” and “%3$s”. A day has one puzzle.', 'hashi-kit' );
	return rest_error( 'same_date', sprintf( $message, $date, $names[0], $names[1] ) );
}
