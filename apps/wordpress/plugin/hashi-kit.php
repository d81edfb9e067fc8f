<?php
/**
 * Plugin Name:       Hashi Kit
 * Description:       Put a playable Hashi (Bridges) puzzle in a post, or run a daily puzzle.
 * Version:           0.1.0
 * Requires at least: 6.1
 * Requires PHP:      7.4
 * Author:            Hashi Kit
 * License:           MIT
 * License URI:       https://opensource.org/license/mit
 * Update URI:        false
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
require_once __DIR__ . '/includes/codes.php';
require_once __DIR__ . '/includes/collection-file.php';
require_once __DIR__ . '/includes/due-puzzles.php';
require_once __DIR__ . '/includes/excerpts.php';
require_once __DIR__ . '/includes/figures.php';
require_once __DIR__ . '/includes/picture.php';
require_once __DIR__ . '/includes/reports.php';
require_once __DIR__ . '/includes/rest.php';
require_once __DIR__ . '/includes/shortcode.php';
require_once __DIR__ . '/includes/social-picture.php';
require_once __DIR__ . '/includes/warnings.php';

/**
 * Registers the translations, the block, the shortcode, the setting and the type of post that holds collections.
 */
function init(): void {
	// WordPress loads a translation when it is first needed: the site's own if it has one, and otherwise ours.
	$GLOBALS['wp_textdomain_registry']->set_custom_path( 'hashi-kit', __DIR__ . '/languages' );
	Collection::register_post_type();
	register_figures_setting();
	schedule_warnings();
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
add_action( 'rest_api_init', __NAMESPACE__ . '\register_routes' );

// What readers get. Shortcodes are mended after blocks have been rendered, and before quotes are curled.
add_action( 'template_redirect', __NAMESPACE__ . '\serve_due_puzzles', 20 );
add_action( 'template_redirect', __NAMESPACE__ . '\serve_picture', 5 );
add_action( 'wp_head', __NAMESPACE__ . '\print_social_picture', 20 );
add_action( 'wp_footer', __NAMESPACE__ . '\watch_for_late_boards' );
add_filter( 'the_content', __NAMESPACE__ . '\mend_shortcode_names', 9 );
add_filter( 'pre_do_shortcode_tag', __NAMESPACE__ . '\render_damaged_shortcode', 10, 4 );
add_filter( 'the_excerpt', __NAMESPACE__ . '\add_link_to_excerpt', 20 );
add_filter( 'the_excerpt_rss', __NAMESPACE__ . '\add_link_to_excerpt', 20 );
add_filter( 'render_block_core/post-excerpt', __NAMESPACE__ . '\add_link_to_excerpt_block' );

// What those who run the site get.
add_action( 'admin_menu', __NAMESPACE__ . '\add_admin_page' );
add_filter( 'default_content', __NAMESPACE__ . '\start_with_collection' );
add_filter( 'default_title', __NAMESPACE__ . '\start_with_title' );
add_action( 'admin_init', __NAMESPACE__ . '\suggest_privacy_text' );
add_action( 'rest_api_init', __NAMESPACE__ . '\register_faults_field' );
add_action( 'edit_form_top', __NAMESPACE__ . '\print_faults' );
add_action( 'wp_dashboard_setup', __NAMESPACE__ . '\add_dashboard_warning' );
add_action( 'add_option_' . FIGURES_OPTION, __NAMESPACE__ . '\create_figures_table' );
add_action( 'update_option_' . FIGURES_OPTION, __NAMESPACE__ . '\create_figures_table' );
add_action( WARNING_EVENT, __NAMESPACE__ . '\send_warnings' );
register_deactivation_hook( __FILE__, static fn() => wp_clear_scheduled_hook( WARNING_EVENT ) );
