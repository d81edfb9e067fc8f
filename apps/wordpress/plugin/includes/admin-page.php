<?php
/**
 * The page on which an Editor manages collections. Its script draws it.
 *
 * @package HashiKit
 */

declare(strict_types=1);

namespace HashiKit;

defined( 'ABSPATH' ) || exit;

/**
 * Adds the page to the menu.
 */
function add_admin_page(): void {
	$title  = __( 'Hashi puzzles', 'hashi-kit' );
	$render = __NAMESPACE__ . '\render_admin_page';
	$hook   = add_menu_page( $title, $title, Collection::capability(), 'hashi-kit', $render, 'dashicons-networking', 26 );
	add_action( "admin_print_styles-$hook", static fn() => wp_enqueue_style( 'hashi-kit' ) );
}

/**
 * Prints the page's frame.
 */
function render_admin_page(): void {
	wp_enqueue_script( register_board_script( site_language() ) );
	wp_enqueue_script( 'hashi-kit-collections' );
	printf(
		'<div class="wrap"><div id="hashi-kit-collections"></div><noscript>%s</noscript></div>',
		esc_html__( 'This page needs JavaScript.', 'hashi-kit' )
	);
}

/**
 * The address of a collection's calendar.
 *
 * @param Collection $collection The collection.
 */
function collection_page_url( Collection $collection ): string {
	return admin_url( "admin.php?page=hashi-kit&collection=$collection->id" );
}

/**
 * Starts a new page with a collection's block, if it was asked for by the link on that collection's page.
 *
 * @param mixed $content What a new post starts with.
 * @return mixed
 */
function start_with_collection( $content ) {
	$collection = Collection::named( query_value( 'hashi-collection' ) ?? '' );
	if ( ! $collection ) {
		return $content;
	}
	return get_comment_delimited_block_content( 'hashi-kit/board', array( 'collection' => $collection->name ), '' );
}

/**
 * Gives that page the collection's title.
 *
 * @param mixed $title The title that a new post starts with.
 * @return mixed
 */
function start_with_title( $title ) {
	$collection = Collection::named( query_value( 'hashi-collection' ) ?? '' );
	return $collection ? wp_strip_all_tags( $collection->title ) : $title;
}
