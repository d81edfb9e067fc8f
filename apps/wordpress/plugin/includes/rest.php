<?php
/**
 * The routes by which the admin's pages manage collections. WordPress checks their nonce.
 *
 * @package HashiKit
 */

declare(strict_types=1);

namespace HashiKit;

use WP_Error;
use WP_REST_Request;

defined( 'ABSPATH' ) || exit;

const MOST_PUZZLES = 5000;

/**
 * Registers the routes under `hashi-kit/v1/collections`.
 */
function register_routes(): void {
	$can_manage = static fn(): bool => current_user_can( Collection::capability() );
	$route      = static fn( string $methods, string $callback, array $args = array() ): array => array(
		'methods'             => $methods,
		'callback'            => __NAMESPACE__ . "\\$callback",
		'permission_callback' => $can_manage,
		'args'                => $args,
	);
	$required   = static fn( string $type ): array => array(
		'type'     => $type,
		'required' => true,
	);
	$content    = array(
		'title'   => $required( 'string' ) + array( 'maxLength' => 200 ),
		'puzzles' => $required( 'array' ),
	);
	// Anyone who writes posts may see which collections there are, to choose one for a block.
	$list = array( 'permission_callback' => static fn(): bool => current_user_can( 'edit_posts' ) || $can_manage() );

	register_rest_route(
		'hashi-kit/v1',
		'/collections',
		array( $list + $route( 'GET', 'list_collections' ), $route( 'POST', 'create_collection', $content ) )
	);
	register_rest_route(
		'hashi-kit/v1',
		'/collections/(?P<id>\d+)',
		array(
			$route( 'GET', 'read_collection' ),
			$route( 'PUT', 'update_collection', $content + array( 'revision' => $required( 'string' ) ) ),
			$route( 'DELETE', 'delete_collection' ),
		)
	);
}

/**
 * An error with its HTTP status.
 *
 * @param string $code    What a program can test for.
 * @param string $message What the user reads.
 * @param int    $status  The status.
 */
function rest_error( string $code, string $message, int $status = 400 ): WP_Error {
	return new WP_Error( "hashi_kit_$code", $message, array( 'status' => $status ) );
}

/**
 * What may be said of a collection without giving away a puzzle.
 *
 * @param Collection $collection The collection.
 */
function summarise( Collection $collection ): array {
	$dates = $collection->dates();
	return array(
		'id'    => $collection->id,
		'name'  => $collection->name,
		'title' => $collection->title,
		'count' => count( $collection->puzzles ),
		'first' => $dates[0] ?? null,
		'last'  => $dates[ count( $dates ) - 1 ] ?? null,
		'sizes' => $collection->due_sizes(),
		'src'   => due_puzzles_url( $collection ),
	);
}

/**
 * A summary of each collection.
 */
function list_collections(): array {
	return array_map( __NAMESPACE__ . '\summarise', Collection::all() );
}

/**
 * The collection that a request's address names.
 *
 * @param WP_REST_Request $request The request.
 * @return Collection|WP_Error
 */
function requested_collection( WP_REST_Request $request ) {
	return Collection::with_id( (int) $request->get_url_params()['id'] )
		?? rest_error( 'not_found', __( 'There is no such collection.', 'hashi-kit' ), 404 );
}

/**
 * A whole collection, future puzzles included, with the revision that an update must quote.
 *
 * @param WP_REST_Request $request The request.
 * @return array|WP_Error
 */
function read_collection( WP_REST_Request $request ) {
	$collection = requested_collection( $request );
	if ( is_wp_error( $collection ) ) {
		return $collection;
	}
	return array(
		'file'     => collection_file( $collection->title, $collection->puzzles ),
		'revision' => $collection->revision,
	);
}

/**
 * Stores a collection under a name that is still free.
 *
 * @param WP_REST_Request $request The request.
 * @return array|WP_Error
 */
function create_collection( WP_REST_Request $request ) {
	$title = trim( $request['title'] );
	if ( '' === sanitize_title( $title ) ) {
		return rest_error( 'bad_name', __( 'The name needs a letter or a digit.', 'hashi-kit' ) );
	}
	if ( Collection::named( $title ) ) {
		$message = __( 'A collection has this name already. Choose another name, or add the puzzles to that one.', 'hashi-kit' );
		return rest_error( 'name_taken', $message, 409 );
	}
	$puzzles = checked_puzzles( $request['puzzles'] );
	$saved   = is_wp_error( $puzzles ) ? $puzzles : Collection::create( $title, $puzzles );
	return is_wp_error( $saved ) ? $saved : summarise( $saved );
}

/**
 * Replaces a collection's puzzles, unless it has changed since the sender read it.
 *
 * @param WP_REST_Request $request The request.
 * @return array|WP_Error
 */
function update_collection( WP_REST_Request $request ) {
	$collection = requested_collection( $request );
	if ( is_wp_error( $collection ) ) {
		return $collection;
	}
	if ( $request['revision'] !== $collection->revision ) {
		$message = __( 'This collection was changed elsewhere meanwhile. Reload the page and try again.', 'hashi-kit' );
		return rest_error( 'changed', $message, 409 );
	}
	$puzzles = checked_puzzles( $request['puzzles'] );
	$saved   = is_wp_error( $puzzles ) ? $puzzles : $collection->save( trim( $request['title'] ), $puzzles );
	return is_wp_error( $saved ) ? $saved : summarise( $saved );
}

/**
 * Deletes a collection.
 *
 * @param WP_REST_Request $request The request.
 * @return array|WP_Error
 */
function delete_collection( WP_REST_Request $request ) {
	$collection = requested_collection( $request );
	if ( is_wp_error( $collection ) ) {
		return $collection;
	}
	$collection->delete();
	return array( 'deleted' => true );
}

/**
 * The puzzles with only the fields that a board reads, since others may hold solutions or private notes.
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
		$labels = array_intersect_key( (array) $entry, array_flip( array( 'name', 'author', 'date' ) ) );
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
 * Whether a value is a board as a collection file has it: up to 200 rows of equal length.
 *
 * @param mixed $rows The value.
 */
function are_rows( $rows ): bool {
	return is_array( $rows )
		&& count( $rows ) <= 200
		&& array_filter( $rows, 'is_string' ) === $rows
		&& preg_grep( '/^[1-8?.]{1,200}$/D', $rows ) === $rows
		&& 1 === count( array_unique( array_map( 'strlen', $rows ) ) );
}
