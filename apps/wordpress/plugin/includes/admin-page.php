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
	wp_enqueue_script( 'hashi-kit-collections' );
	printf(
		'<div class="wrap"><h1>%s</h1><div id="hashi-kit-collections"></div><noscript>%s</noscript></div>',
		esc_html__( 'Hashi puzzles', 'hashi-kit' ),
		esc_html__( 'This page needs JavaScript.', 'hashi-kit' )
	);
}
