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
 */
function kit( string $name ): array {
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
 * Registers the element and its translation, and returns the one handle that loads both.
 *
 * @param string $language A language tag, such as `de-DE`.
 */
function register_board_script( string $language ): string {
	wp_register_script( 'hashi-kit-board', asset_url( 'hashi-board.js' ), array(), null, true );
	$code = strtolower( explode( '-', $language )[0] );
	if ( ! isset( kit( 'versions' )[ "locales/$code.js" ] ) ) {
		return 'hashi-kit-board';
	}
	// The translation goes first, so that the board is never drawn in English.
	wp_register_script( "hashi-kit-$code", asset_url( "locales/$code.js" ), array(), null, true );
	wp_register_script( "hashi-kit-board-$code", false, array( "hashi-kit-$code", 'hashi-kit-board' ), null, true );
	return "hashi-kit-board-$code";
}

/**
 * Registers what the block editor and the page of collections load.
 */
function register_admin_assets(): void {
	$common   = array( 'react', 'wp-api-fetch', 'wp-components', 'wp-date', 'wp-element', 'wp-i18n' );
	$scripts  = array(
		'block'       => array( ...$common, 'wp-block-editor', 'wp-blocks', 'wp-escape-html', 'wp-html-entities' ),
		'collections' => $common,
	);
	$settings = array(
		'worker'   => asset_url( 'worker.js' ),
		'language' => site_language(),
		'timezone' => browser_timezone(),
		'today'    => today(),
	);
	foreach ( $scripts as $name => $dependencies ) {
		wp_register_script( "hashi-kit-$name", asset_url( "$name.js" ), $dependencies, null, true );
		wp_set_script_translations( "hashi-kit-$name", 'hashi-kit', dirname( PLUGIN_FILE ) . '/languages' );
		wp_add_inline_script( "hashi-kit-$name", 'window.hashiKit = ' . wp_json_encode( $settings ) . ';', 'before' );
	}
	wp_register_style( 'hashi-kit', asset_url( 'admin.css' ), array( 'wp-components' ), null );
}
