<?php
/**
 * Warns, on the Dashboard and by e-mail, of a daily puzzle that is about to run out.
 *
 * @package HashiKit
 */

declare(strict_types=1);

namespace HashiKit;

use DateTimeZone;

defined( 'ABSPATH' ) || exit;

const WARNING_DAYS  = 14;
const WARNING_EVENT = 'hashi_kit_send_warnings';

/**
 * A `YYYY-MM-DD` date as the site writes dates.
 *
 * @param string $date The date.
 */
function format_date( string $date ): string {
	return (string) wp_date( get_option( 'date_format' ), strtotime( "$date UTC" ), new DateTimeZone( 'UTC' ) );
}

/**
 * What to say of a daily puzzle in its last two weeks or after them, as plain text. Null for any other collection.
 *
 * @param Collection $collection The collection.
 */
function ending_warning( Collection $collection ): ?string {
	$last = $collection->last_date();
	$left = $last ? days_between( today(), $last ) : PHP_INT_MAX;
	if ( $left > WARNING_DAYS ) {
		return null;
	}
	if ( $left < 0 ) {
		/* translators: %s: a date. */
		$message = __( 'It ran out on %s. Readers are still getting that day’s puzzle.', 'hashi-kit' );
		return sprintf( $message, format_date( $last ) );
	}
	if ( 0 === $left ) {
		return __( 'There is no puzzle for tomorrow. Readers will go on getting the last one.', 'hashi-kit' );
	}
	/* translators: 1: a number of days, 2: a date. */
	$message = _n( 'It runs out in %1$d day, on %2$s.', 'It runs out in %1$d days, on %2$s.', $left, 'hashi-kit' );
	return sprintf( $message, $left, format_date( $last ) );
}

/**
 * What to say of the days in the next two weeks that are waiting for a puzzle, as plain text. Null if there are none.
 *
 * @param Collection $collection The collection.
 */
function holes_warning( Collection $collection ): ?string {
	$empty   = array_diff( array_column( $collection->file['planned'] ?? array(), 'date' ), $collection->dates() );
	$is_near = static fn( $date ): bool => is_calendar_date( $date )
		&& $date >= today()
		&& days_between( today(), $date ) <= WARNING_DAYS;
	$holes   = array_filter( $empty, $is_near );
	sort( $holes );
	/* translators: %s: a list of dates. */
	$message = __( 'These days have no puzzle, so readers would keep the one before: %s', 'hashi-kit' );
	return $holes ? sprintf( $message, implode( '; ', array_map( __NAMESPACE__ . '\format_date', $holes ) ) ) : null;
}

/**
 * Both warnings about a collection, or an empty text.
 *
 * @param Collection $collection The collection.
 */
function warnings_of( Collection $collection ): string {
	return trim( ending_warning( $collection ) . ' ' . holes_warning( $collection ) );
}

/**
 * Puts a box at the top of the Dashboard while any daily puzzle needs extending.
 */
function add_dashboard_warning(): void {
	$ending = current_user_can( Collection::capability() ) ? Collection::all() : array();
	$ending = array_filter( $ending, __NAMESPACE__ . '\warnings_of' );
	if ( $ending ) {
		$print = static fn() => array_map( __NAMESPACE__ . '\print_dashboard_warning', $ending );
		wp_add_dashboard_widget( 'hashi_kit', esc_html__( 'Hashi puzzles', 'hashi-kit' ), $print, null, null, 'normal', 'high' );
	}
}

/**
 * Prints one collection's part of that box.
 *
 * @param Collection $collection The collection.
 */
function print_dashboard_warning( Collection $collection ): void {
	printf(
		'<div class="notice notice-warning notice-alt inline"><p><strong>%s</strong><br>%s</p>'
			. '<p><a class="button" href="%s">%s</a></p></div>',
		esc_html( str_replace( '&', '&amp;', $collection->title ) ),
		esc_html( warnings_of( $collection ) ),
		esc_url( collection_page_url( $collection ) ),
		esc_html__( 'Open it to extend it', 'hashi-kit' )
	);
}

/**
 * Has WordPress look at the collections twice a day. An update of the plugin runs no activation hook, so this is not one.
 */
function schedule_warnings(): void {
	if ( ! wp_next_scheduled( WARNING_EVENT ) ) {
		wp_schedule_event( time(), 'twicedaily', WARNING_EVENT );
	}
}

/**
 * Sends one e-mail for each end of a run, to the site's address and to whoever added the collection.
 */
function send_warnings(): void {
	foreach ( array_filter( Collection::all(), __NAMESPACE__ . '\ending_warning' ) as $collection ) {
		$is_sent = get_post_meta( $collection->id, '_hashi_warned', true ) === $collection->last_date();
		// If the mail cannot be sent, the next run tries again.
		if ( ! $is_sent && mail_warning( $collection ) ) {
			update_post_meta( $collection->id, '_hashi_warned', $collection->last_date() );
		}
	}
}

/**
 * Sends the warning about a collection, and says whether WordPress took it.
 *
 * @param Collection $collection The collection.
 */
function mail_warning( Collection $collection ): bool {
	$to    = array( get_option( 'admin_email' ) );
	$owner = get_userdata( (int) get_post_field( 'post_author', $collection->id ) );
	if ( $owner && user_can( $owner, Collection::capability() ) ) {
		$to[] = $owner->user_email;
	}
	$site = wp_specialchars_decode( get_option( 'blogname' ), ENT_QUOTES );
	/* translators: 1: the site's name, 2: the name of a collection of puzzles. */
	$subject = sprintf( __( '[%1$s] “%2$s” needs more puzzles', 'hashi-kit' ), $site, $collection->title );
	$lines   = array(
		$collection->title,
		ending_warning( $collection ),
		'',
		__( 'One press on this page extends it by its weekly plan:', 'hashi-kit' ),
		collection_page_url( $collection ),
	);
	// Some plugins send all mail as HTML, in which a title would become markup.
	$as_text = static fn(): string => 'text/plain';
	add_filter( 'wp_mail_content_type', $as_text, PHP_INT_MAX );
	$is_sent = wp_mail( array_unique( $to ), preg_replace( '/[\r\n]+/', ' ', $subject ), implode( "\n", $lines ) );
	remove_filter( 'wp_mail_content_type', $as_text, PHP_INT_MAX );
	return (bool) $is_sent;
}
