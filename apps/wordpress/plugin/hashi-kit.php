<?php
/**
 * Plugin Name:       Hashi Kit
 * Description:       Put a playable Hashi (Bridges) puzzle in a post, or run a daily puzzle.
 * Version:           0.1.0
 * Requires at least: 6.1
 * Requires PHP:      7.4
 * Author:            Hashi Kit
 * License:           MIT
 * Text Domain:       hashi-kit
 * Domain Path:       /languages
 *
 * @package HashiKit
 */

declare(strict_types=1);

namespace HashiKit;

defined( 'ABSPATH' ) || exit;

const PLUGIN_FILE = __FILE__;

require_once __DIR__ . '/includes/admin-page.php';
require_once __DIR__ . '/includes/assets.php';
require_once __DIR__ . '/includes/attributes.php';
require_once __DIR__ . '/includes/board.php';
require_once __DIR__ . '/includes/class-collection.php';
require_once __DIR__ . '/includes/due-puzzles.php';
require_once __DIR__ . '/includes/excerpts.php';
require_once __DIR__ . '/includes/picture.php';
require_once __DIR__ . '/includes/rest.php';

/**
 * Registers the translations, the block, the shortcode and the type of post that holds collections.
 */
function init(): void {
	load_plugin_textdomain( 'hashi-kit', false, dirname( plugin_basename( PLUGIN_FILE ) ) . '/languages' );
	Collection::register_post_type();
	add_shortcode( 'hashi', __NAMESPACE__ . '\render_shortcode' );

	$block = array( 'render_callback' => __NAMESPACE__ . '\render_board_block' );
	if ( is_admin() ) {
		register_admin_assets();
		// Only a block's `script` reaches the frame that the editor draws in. On the site itself, a classic theme would
		// load it on every page, so there it is enqueued when a board is rendered.
		$block['script']        = register_board_script( site_language() );
		$block['editor_script'] = 'hashi-kit-block';
		$block['editor_style']  = 'hashi-kit';
	}
	register_block_type( __DIR__ . '/block.json', $block );
}

add_action( 'init', __NAMESPACE__ . '\init' );
add_action( 'admin_menu', __NAMESPACE__ . '\add_admin_page' );
add_action( 'rest_api_init', __NAMESPACE__ . '\register_routes' );
add_action( 'template_redirect', __NAMESPACE__ . '\serve_due_puzzles', 20 );
add_filter( 'the_excerpt', __NAMESPACE__ . '\add_link_to_excerpt', 20 );
add_filter( 'the_excerpt_rss', __NAMESPACE__ . '\add_link_to_excerpt', 20 );
add_filter( 'render_block_core/post-excerpt', __NAMESPACE__ . '\add_link_to_excerpt_block' );
