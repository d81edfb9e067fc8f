<?php
/**
 * Serves readers the puzzles of a collection whose day has come, and no others.
 *
 * @package HashiKit
 */

declare(strict_types=1);

namespace HashiKit;

use DateTimeZone;

defined( 'ABSPATH' ) || exit;

/**
 * The date on this site, as `YYYY-MM-DD`.
 */
function today(): string {
	return current_datetime()->format( 'Y-m-d' );
}

/**
 * Whether a value is a day of the calendar, as `YYYY-MM-DD`.
 *
 * @param mixed $value The value.
 */
function is_calendar_date( $value ): bool {
	return is_string( $value )
		&& preg_match( '/^(\d{4})-(\d\d)-(\d\d)$/D', $value, $parts )
		&& checkdate( (int) $parts[2], (int) $parts[3], (int) $parts[1] );
}

/**
 * How many days later one date is than another.
 *
 * @param string $from The earlier, as `YYYY-MM-DD`.
 * @param string $to   The later.
 */
function days_between( string $from, string $to ): int {
	return intdiv( strtotime( "$to UTC" ) - strtotime( "$from UTC" ), DAY_IN_SECONDS );
}

/**
 * The site's time zone by a name that browsers know. WordPress also allows a bare offset, which many of them refuse.
 */
function browser_timezone(): string {
	$name = wp_timezone_string();
	if ( ! preg_match( '/^[+-]/', $name ) ) {
		return $name;
	}
	$now    = current_datetime();
	$offset = $now->getOffset();
	if ( 0 !== $offset % HOUR_IN_SECONDS ) {
		foreach ( DateTimeZone::listIdentifiers() as $candidate ) {
			if ( ( new DateTimeZone( $candidate ) )->getOffset( $now ) === $offset ) {
				return $candidate;
			}
		}
	}
	// These zones count the other way: Etc/GMT-2 is two hours ahead.
	return sprintf( 'Etc/GMT%+d', -floor( $offset / HOUR_IN_SECONDS ) );
}

/**
 * A value in the address's query, as plain text.
 *
 * @param string $name Its name.
 */
function query_value( string $name ): ?string {
	// phpcs:ignore WordPress.Security.NonceVerification.Recommended -- These requests change nothing.
	return isset( $_GET[ $name ] ) && is_string( $_GET[ $name ] ) ? sanitize_text_field( wp_unslash( $_GET[ $name ] ) ) : null;
}

/**
 * What readers are told about a puzzle besides its rows.
 *
 * @param array $puzzle One of a collection's puzzles.
 */
function labels_of( array $puzzle ): array {
	return array_intersect_key( $puzzle, array_flip( array( 'name', 'author', 'date' ) ) );
}

/**
 * Where a board fetches a collection. It is not a REST route, since there a reader without a nonce counts as logged out,
 * and a membership plugin must know who is asking. It has no host, so that it suits any address of the site.
 *
 * @param Collection $collection The collection.
 */
function due_puzzles_url( Collection $collection ): string {
	return wp_make_link_relative( add_query_arg( 'hashi-collection', rawurlencode( $collection->name ), home_url( '/' ) ) );
}

/**
 * The puzzles that the present reader may have.
 *
 * @param Collection $collection The collection.
 * @return array[]
 */
function served_puzzles( Collection $collection ): array {
	$due    = $collection->due();
	$latest = max( array( '', ...array_column( $due, 'date' ) ) );
	$served = array();
	foreach ( $due as $puzzle ) {
		$date = $puzzle['date'] ?? $latest;
		/**
		 * Filters whether the present reader gets a puzzle from a daily collection's archive. The puzzle of the day is
		 * always served, and a future one never is.
		 *
		 * @param bool   $serve      True by default.
		 * @param string $date       The puzzle's date, as `YYYY-MM-DD`.
		 * @param string $collection The collection's name, such as `daily-hashi`.
		 */
		if ( $date === $latest || apply_filters( 'hashi_kit_serve_archive', true, $date, $collection->name ) ) {
			$served[] = labels_of( $puzzle ) + array( 'rows' => $puzzle['rows'] );
		}
	}
	return $served;
}

/**
 * Answers a board's request for a collection, and leaves any other request alone.
 */
function serve_due_puzzles(): void {
	$name = query_value( 'hashi-collection' );
	if ( null === $name ) {
		return;
	}
	$collection = Collection::named( $name );

	// The answer depends on the day and on the reader. Page caches look for this constant.
	defined( 'DONOTCACHEPAGE' ) || define( 'DONOTCACHEPAGE', true ); // phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals
	nocache_headers();
	send_nosniff_header();
	header( 'X-Robots-Tag: noindex' );
	if ( ! $collection ) {
		wp_send_json( array( 'message' => __( 'There is no such collection.', 'hashi-kit' ) ), 404 );
	}
	$file = array(
		'format'     => 'hashi/1',
		'title'      => $collection->title,
		// From this, a reader's results say when the next puzzle comes.
		'daysToNext' => $collection->days_to_next(),
		'puzzles'    => served_puzzles( $collection ),
	);
	wp_send_json( array_filter( $file, static fn( $field ): bool => null !== $field ), 200 );
}
