<?php
/**
 * The plugin's scripts and styles.
 *
 * @package HashiKit
 */

declare(strict_types=1);

namespace HashiKit;

defined( 'ABSPATH' ) || exit;

/**
 * One of the lists and figures that the build copies from the kit, so that they have a single home.
 *
 * @param string $name A key of build/kit.json.
 * @return mixed
 */
function kit( string $name ) {
	static $kit = null;
	$kit ??= wp_json_file_decode( dirname( PLUGIN_FILE ) . '/build/kit.json', array( 'associative' => true ) );
	return $kit[ $name ];
}

/**
 * The address of a built file. It changes with the file's content, so no cache keeps an old one.
 *
 * @param string $file Its path under build/.
 */
function asset_url( string $file ): string {
	return add_query_arg( 'ver', kit( 'versions' )[ $file ], plugins_url( "build/$file", PLUGIN_FILE ) );
}

/**
 * The site's language as a browser spells it: `de_DE_formal` is `de-DE`.
 */
function site_language(): string {
	return implode( '-', array_slice( explode( '_', get_locale() ), 0, 2 ) );
}

/**
 * Registers a built script, to be loaded at the foot of the page.
 *
 * @param string   $handle       Its handle.
 * @param string   $file         Its path under build/.
 * @param string[] $dependencies The handles that it needs.
 */
function register_script( string $handle, string $file, array $dependencies = array() ): void {
	wp_register_script( $handle, plugins_url( "build/$file", PLUGIN_FILE ), $dependencies, kit( 'versions' )[ $file ], true );
	if ( ! is_admin() ) {
		wp_script_add_data( $handle, 'strategy', 'defer' );
	}
}

/**
 * The files that a board needs, by handle. A translation goes first, so that the board is never drawn in English.
 * Most caching plugins leave a file alone if its name says that it is minified.
 *
 * @param string $language A language tag, such as `de-DE`.
 * @return array<string, string>
 */
function reader_scripts( string $language ): array {
	$code  = strtolower( explode( '-', $language )[0] );
	$files = array(
		"hashi-kit-$code"   => "locales/$code.min.js",
		'hashi-kit-reports' => figures_are_on() && ! is_admin() ? 'reports.min.js' : '',
		'hashi-kit-board'   => 'hashi-board.min.js',
	);
	return array_filter( $files, static fn( string $file ): bool => isset( kit( 'versions' )[ $file ] ) );
}

/**
 * Registers what a board needs, and returns the one handle that loads it all.
 *
 * @param string $language A language tag.
 */
function register_board_script( string $language ): string {
	$files = reader_scripts( $language );
	foreach ( $files as $handle => $file ) {
		register_script( $handle, $file );
	}
	wp_register_script( "hashi-kit-board-$language", false, array_keys( $files ), kit( 'version' ), true );
	return "hashi-kit-board-$language";
}

/**
 * On a page with no board, prints a few lines that fetch the game if one arrives later, as by "load more".
 */
function watch_for_late_boards(): void {
	/**
	 * Filters whether a page with no board watches for one.
	 *
	 * @param bool $watch True by default.
	 */
	if ( ! wp_script_is( 'hashi-kit-board' ) && apply_filters( 'hashi_kit_watch_for_boards', true ) ) {
		$urls = array_values( array_map( __NAMESPACE__ . '\asset_url', reader_scripts( site_language() ) ) );
		wp_print_inline_script_tag( 'var hashiKitScripts=' . wp_json_encode( $urls ) . ';' . kit( 'watcher' ) );
	}
}

/**
 * Registers what the block editor and the page of collections load.
 */
function register_admin_assets(): void {
	$common   = array( 'react', 'wp-api-fetch', 'wp-components', 'wp-date', 'wp-element', 'wp-i18n' );
	$scripts  = array(
		'block'       => array( ...$common, 'wp-block-editor', 'wp-blocks', 'wp-data', 'wp-escape-html', 'wp-html-entities' ),
		'collections' => $common,
	);
	$settings = array(
		'worker'        => asset_url( 'worker.min.js' ),
		'language'      => site_language(),
		'timezone'      => browser_timezone(),
		'today'         => today(),
		'startOfWeek'   => (int) get_option( 'start_of_week' ),
		'figuresAreOn'  => figures_are_on(),
		'canSetFigures' => current_user_can( 'manage_options' ),
	);
	foreach ( $scripts as $name => $dependencies ) {
		register_script( "hashi-kit-$name", "$name.js", $dependencies );
		wp_set_script_translations( "hashi-kit-$name", 'hashi-kit', dirname( PLUGIN_FILE ) . '/languages' );
		wp_add_inline_script( "hashi-kit-$name", 'window.hashiKit = ' . wp_json_encode( $settings ) . ';', 'before' );
	}
	$styles = plugins_url( 'build/admin.css', PLUGIN_FILE );
	wp_register_style( 'hashi-kit', $styles, array( 'wp-components' ), kit( 'versions' )['admin.css'] );
}
