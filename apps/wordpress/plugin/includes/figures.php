<?php
/**
 * Counts readers' starts and wins, once an Administrator has turned that on.
 *
 * A puzzle has one counter for its starts and one for each band of solving times, and nothing else is kept. Each counter
 * is a row of our own table, which the database raises in one step, so reports that come at once are all counted.
 *
 * @package HashiKit
 */

declare(strict_types=1);

namespace HashiKit;

defined( 'ABSPATH' ) || exit;

// phpcs:disable WordPress.DB.DirectDatabaseQuery -- WordPress has no counter that is safe to raise from two requests at once.

const FIGURES_OPTION = 'hashi_kit_figures';

/** Where each band of solving times begins, in seconds. The last has no end. */
const BANDS = array( 0, 15, 30, 45, 60, 90, 120, 180, 240, 300, 420, 600, 900, 1200, 1800, 2700, 3600 );

/** The counter of starts. The others are numbered by their bands. */
const STARTS = -1;

/**
 * Whether readers' games are being counted.
 */
function figures_are_on(): bool {
	return (bool) get_option( FIGURES_OPTION );
}

/**
 * Registers the switch. WordPress's own route for settings lets only an Administrator change it.
 */
function register_figures_setting(): void {
	$setting = array(
		'type'              => 'boolean',
		'default'           => false,
		'sanitize_callback' => 'rest_sanitize_boolean',
		'show_in_rest'      => true,
	);
	register_setting( 'hashi_kit', FIGURES_OPTION, $setting );
}

/**
 * Makes the table. It is called when the switch changes, so a site that never counts has no table.
 */
function create_figures_table(): void {
	global $wpdb;
	require_once ABSPATH . 'wp-admin/includes/upgrade.php';
	dbDelta(
		"CREATE TABLE {$wpdb->prefix}hashi_kit_figures (
			collection bigint(20) unsigned NOT NULL,
			puzzle char(32) NOT NULL,
			counter tinyint(4) NOT NULL,
			total bigint(20) unsigned NOT NULL,
			PRIMARY KEY  (collection,puzzle,counter)
		) {$wpdb->get_charset_collate()};"
	);
}

/**
 * Whether the switch has ever been on, and so whether there is a table.
 */
function has_figures_table(): bool {
	return null !== get_option( FIGURES_OPTION, null );
}

/**
 * What a puzzle's counters are filed under. A day that gets another puzzle starts again, as its times would not compare.
 *
 * @param array $puzzle One of a collection's puzzles.
 */
function figures_key( array $puzzle ): string {
	return md5( ( $puzzle['date'] ?? '' ) . write_code( $puzzle['rows'] ) );
}

/**
 * The band that holds a solving time.
 *
 * @param int $seconds The time.
 */
function band_of( int $seconds ): int {
	return count( array_filter( BANDS, static fn( int $start ): bool => $start <= $seconds ) ) - 1;
}

/**
 * Adds one to a counter, and says whether the database took it.
 *
 * @param Collection $collection The collection.
 * @param array      $puzzle     One of its puzzles.
 * @param int        $counter    STARTS, or a band.
 */
function count_game( Collection $collection, array $puzzle, int $counter ): bool {
	global $wpdb;
	return (bool) $wpdb->query(
		$wpdb->prepare(
			"INSERT INTO {$wpdb->prefix}hashi_kit_figures (collection, puzzle, counter, total) VALUES (%d, %s, %d, 1)
			ON DUPLICATE KEY UPDATE total = total + 1",
			$collection->id,
			figures_key( $puzzle ),
			$counter
		)
	);
}

/**
 * The figures of some of a collection's puzzles: `starts`, `wins`, the wins in each band as `times`, and `median`.
 *
 * @param Collection $collection The collection.
 * @param array[]    $puzzles    The puzzles.
 * @return array[] In the order of the puzzles.
 */
function figures_of( Collection $collection, array $puzzles ): array {
	global $wpdb;
	$keys   = array_map( __NAMESPACE__ . '\figures_key', $puzzles );
	$rows   = ! has_figures_table() ? array() : $wpdb->get_results(
		$wpdb->prepare(
			"SELECT puzzle, counter, total FROM {$wpdb->prefix}hashi_kit_figures WHERE collection = %d AND puzzle LIKE %s",
			$collection->id,
			1 === count( $keys ) ? $keys[0] : '%'
		)
	);
	$totals = array();
	foreach ( $rows as $row ) {
		$totals[ $row->puzzle ][ (int) $row->counter ] = (int) $row->total;
	}
	$figures = array();
	foreach ( $keys as $key ) {
		$times     = array_map( static fn( int $band ): int => $totals[ $key ][ $band ] ?? 0, array_keys( BANDS ) );
		$figures[] = array(
			'starts' => $totals[ $key ][ STARTS ] ?? 0,
			'wins'   => array_sum( $times ),
			'times'  => $times,
			'median' => median_time( $times ),
		);
	}
	return $figures;
}

/**
 * How many seconds a band spans. The last is taken to be as long as all the others together.
 *
 * @param int $band The band.
 */
function band_length( int $band ): int {
	return ( BANDS[ $band + 1 ] ?? 2 * BANDS[ $band ] ) - BANDS[ $band ];
}

/**
 * An estimate of the middle solving time in seconds, which takes the wins in a band to be spread evenly over it.
 *
 * @param int[] $times The wins in each band.
 */
function median_time( array $times ): ?int {
	$left = array_sum( $times ) / 2;
	foreach ( array_filter( $times ) as $band => $wins ) {
		if ( $wins >= $left ) {
			return (int) round( BANDS[ $band ] + band_length( $band ) * $left / $wins );
		}
		$left -= $wins;
	}
	return null;
}

/**
 * An estimate, made in the same way, of the percentage of wins that took longer than a time.
 *
 * @param int[] $times   The wins in each band. There must be some.
 * @param int   $seconds The time.
 */
function percent_slower( array $times, int $seconds ): int {
	$band   = band_of( $seconds );
	$ahead  = max( 0, 1 - ( $seconds - BANDS[ $band ] ) / band_length( $band ) );
	$slower = $times[ $band ] * $ahead + array_sum( array_slice( $times, $band + 1 ) );
	// The reader is among the solvers, and so is never faster than all of them.
	return (int) min( 99, round( 100 * $slower / array_sum( $times ) ) );
}

/**
 * Forgets a collection's figures.
 *
 * @param Collection $collection The collection.
 */
function delete_figures( Collection $collection ): void {
	global $wpdb;
	if ( has_figures_table() ) {
		$wpdb->delete( "{$wpdb->prefix}hashi_kit_figures", array( 'collection' => $collection->id ), '%d' );
	}
}

/**
 * Offers words for the site's privacy policy, in the guide under Settings and Privacy.
 */
function suggest_privacy_text(): void {
	$paragraphs = array( __( 'When you play a Hashi puzzle here, your progress and statistics are kept in your own browser’s storage. The puzzle sets no cookie.', 'hashi-kit' ) ); // phpcs:ignore Generic.Files.LineLength
	if ( figures_are_on() ) {
		$paragraphs[] = __( 'When you start or solve a puzzle, your browser tells this site which puzzle it was and how long you took. The site adds that to the puzzle’s totals, and uses them to say how your time compares. No cookie, address or identifier is stored with the totals, and they go to no other site.', 'hashi-kit' ); // phpcs:ignore Generic.Files.LineLength
	}
	wp_add_privacy_policy_content( 'Hashi Kit', wpautop( esc_html( implode( "\n\n", $paragraphs ) ) ) );
}
