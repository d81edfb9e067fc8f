<?php
/**
 * The routes of readers' figures: anyone's browser reports a game, and an Editor reads the totals.
 *
 * @package HashiKit
 */

declare(strict_types=1);

namespace HashiKit;

use WP_Error;
use WP_REST_Request;

defined( 'ABSPATH' ) || exit;

const MOST_REPORT_BYTES = 400;

/** A report names its puzzle by this many characters of its code. src/reader/reports.ts has the same figure. */
const REPORTED_CODE_LENGTH = 200;

/** With fewer wins than this, a comparison would say little. */
const FEWEST_COMPARED = 20;

/**
 * Takes a report, `{event, puzzle, date, seconds}`. A `start` or a `win` is counted. `compare` only asks about a time.
 *
 * @param Collection      $collection The collection.
 * @param WP_REST_Request $request    The request.
 * @return array|WP_Error
 */
function take_report( Collection $collection, WP_REST_Request $request ) {
	if ( ! figures_are_on() ) {
		return rest_error( 'figures_off', 'This site does not count games.', 403 );
	}
	if ( strlen( (string) $request->get_body() ) > MOST_REPORT_BYTES ) {
		return rest_error( 'report_too_large', 'A report has at most ' . MOST_REPORT_BYTES . ' bytes.', 413 );
	}
	$report = $request->get_json_params();
	if ( ! is_report( $report ) ) {
		return rest_error( 'bad_report', 'A report has "event", "puzzle", "date" and, but for a start, "seconds".' );
	}
	$is_named = static fn( array $puzzle ): bool => ( $puzzle['date'] ?? null ) === $report['date']
		&& substr( write_code( $puzzle['rows'] ), 0, REPORTED_CODE_LENGTH ) === $report['puzzle'];
	// A puzzle that is still to come gets the same answer as one that does not exist.
	$puzzle = current( array_filter( $collection->due(), $is_named ) );
	if ( ! $puzzle ) {
		return rest_error( 'no_such_puzzle', 'No such puzzle has been published.', 404 );
	}
	if ( 'compare' === $report['event'] ) {
		return array( 'comparison' => comparison( figures_of( $collection, array( $puzzle ) )[0], $report['seconds'] ) );
	}
	$is_counted = count_game( $collection, $puzzle, 'start' === $report['event'] ? STARTS : band_of( $report['seconds'] ) );
	return $is_counted ? array( 'counted' => true ) : rest_error( 'not_counted', 'The database did not take the report.', 500 );
}

/**
 * Whether a value has the fields of a report and no others.
 *
 * @param mixed $report The value.
 */
function is_report( $report ): bool {
	if ( ! is_array( $report ) || ! is_string( $report['puzzle'] ?? null ) || ! array_key_exists( 'date', $report ) ) {
		return false;
	}
	$event   = $report['event'] ?? null;
	$seconds = $report['seconds'] ?? null;
	$is_time = is_int( $seconds ) && $seconds >= 1 && $seconds <= DAY_IN_SECONDS;
	return 'start' === $event
		? 3 === count( $report )
		: in_array( $event, array( 'win', 'compare' ), true ) && $is_time && 4 === count( $report );
}

/**
 * The sentence that tells a reader how their time compares, once enough have solved the puzzle.
 *
 * @param array $figures The puzzle's figures.
 * @param int   $seconds The reader's time.
 */
function comparison( array $figures, int $seconds ): ?string {
	if ( $figures['wins'] < FEWEST_COMPARED ) {
		return null;
	}
	return sprintf(
		/* translators: 1: a number from 0 to 99, 2: a time in minutes and seconds, such as 4:07. */
		__( 'Faster than %1$d%% of solvers. A typical time is about %2$s.', 'hashi-kit' ),
		percent_slower( $figures['times'], $seconds ),
		sprintf( '%d:%02d', intdiv( $figures['median'], 60 ), $figures['median'] % 60 )
	);
}

/**
 * The figures of each published puzzle, with its date and name.
 *
 * @param Collection $collection The collection.
 */
function read_figures( Collection $collection ): array {
	$due      = $collection->due();
	$labelled = static fn( array $puzzle, array $figures ): array => labels_of( $puzzle ) + $figures;
	return array(
		'bands' => BANDS,
		'days'  => array_map( $labelled, $due, figures_of( $collection, $due ) ),
	);
}
