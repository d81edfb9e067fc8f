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

/**
 * Registers the routes under `hashi-kit/v1/collections`.
 */
function register_routes(): void {
	$can_manage = static fn(): bool => current_user_can( Collection::capability() );
	// Anyone who writes posts may see which collections there are, to choose one for a block.
	$can_list = static fn(): bool => current_user_can( 'edit_posts' ) || $can_manage();
	$one      = '/collections/(?P<id>\d+)';
	$routes   = array(
		array( 'GET', '/collections', 'list_collections', $can_list ),
		array( 'POST', '/collections', 'create_collection', $can_manage ),
		array( 'GET', $one, 'read_collection', $can_manage ),
		array( 'PUT', $one, 'update_collection', $can_manage ),
		array( 'DELETE', $one, 'delete_collection', $can_manage ),
		array( 'GET', "$one/figures", 'read_figures', $can_manage ),
		array( 'POST', "$one/reports", 'take_report', '__return_true' ),
	);
	foreach ( $routes as list( $method, $path, $name, $permission ) ) {
		$route = array(
			'methods'             => $method,
			'callback'            => static fn( WP_REST_Request $request ) => answer( __NAMESPACE__ . "\\$name", $request ),
			'permission_callback' => $permission,
		);
		register_rest_route( 'hashi-kit/v1', $path, $route );
	}
}

/**
 * Calls a route's function with the collection that the address names, if it names one, and then the request.
 *
 * @param callable        $route   The function.
 * @param WP_REST_Request $request The request.
 * @return array|WP_Error
 */
function answer( callable $route, WP_REST_Request $request ) {
	$id = $request->get_url_params()['id'] ?? null;
	if ( null === $id ) {
		return $route( $request );
	}
	$collection = Collection::with_id( (int) $id );
	if ( ! $collection ) {
		return rest_error( 'not_found', __( 'There is no such collection.', 'hashi-kit' ), 404 );
	}
	return $route( $collection, $request );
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
 * The answer to a save that was based on an earlier revision. The admin's page then makes its change again.
 */
function changed_error(): WP_Error {
	$message = __( 'This collection was changed elsewhere meanwhile. Reload the page and try again.', 'hashi-kit' );
	return rest_error( 'changed', $message, 409 );
}

/**
 * What may be said of a collection without giving away a puzzle.
 *
 * @param Collection $collection The collection.
 */
function summarise( Collection $collection ): array {
	$dates = $collection->dates();
	return array(
		'id'      => $collection->id,
		'name'    => $collection->name,
		'title'   => $collection->title,
		'count'   => count( $dates ? $dates : $collection->puzzles ),
		'first'   => $dates[0] ?? null,
		'last'    => $collection->last_date(),
		'ending'  => ending_warning( $collection ),
		'warning' => warnings_of( $collection ),
		'clashes' => clashing_dates( $collection->puzzles ),
		'sizes'   => $collection->due_sizes(),
		'src'     => due_puzzles_url( $collection ),
	);
}

/**
 * A summary of each collection.
 */
function list_collections(): array {
	return array_map( __NAMESPACE__ . '\summarise', Collection::all() );
}

/**
 * A whole collection, future puzzles included, with the revision that an update must quote.
 *
 * @param Collection $collection The collection.
 */
function read_collection( Collection $collection ): array {
	return summarise( $collection ) + array(
		'file'     => $collection->file,
		'revision' => $collection->revision,
		'today'    => today(),
	);
}

/**
 * Stores a collection under a name that is still free.
 *
 * @param WP_REST_Request $request The request.
 * @return array|WP_Error
 */
function create_collection( WP_REST_Request $request ) {
	$file = checked_file( $request->get_params() );
	if ( is_wp_error( $file ) ) {
		return $file;
	}
	if ( Collection::named( $file['title'] ) ) {
		$message = __( 'A collection has this name already. Choose another name, or add the puzzles to that one.', 'hashi-kit' );
		return rest_error( 'name_taken', $message, 409 );
	}
	$saved = Collection::create( $file );
	return is_wp_error( $saved ) ? $saved : read_collection( $saved );
}

/**
 * Replaces a collection's file, unless it has changed since the sender read it.
 *
 * @param Collection      $collection The collection.
 * @param WP_REST_Request $request    The request.
 * @return array|WP_Error
 */
function update_collection( Collection $collection, WP_REST_Request $request ) {
	$file = $request['revision'] === $collection->revision ? checked_file( $request->get_params() ) : changed_error();
	if ( is_wp_error( $file ) ) {
		return $file;
	}
	if ( $collection->dates() && ! array_column( $file['puzzles'], 'date' ) ) {
		$message = __( 'A daily puzzle needs at least one day. With none, its spares would all be published.', 'hashi-kit' );
		return rest_error( 'no_days', $message );
	}
	$saved = $collection->save( $file );
	return is_wp_error( $saved ) ? $saved : read_collection( $saved );
}

/**
 * Deletes a collection.
 *
 * @param Collection $collection The collection.
 */
function delete_collection( Collection $collection ): array {
	$collection->delete();
	return array( 'deleted' => true );
}
