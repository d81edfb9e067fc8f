<?php
/**
 * A collection of puzzles, as the site stores it.
 *
 * @package HashiKit
 */

declare(strict_types=1);

namespace HashiKit;

use WP_Error;
use WP_Post;

defined( 'ABSPATH' ) || exit;

/**
 * Each collection is a post of a hidden type. Its puzzles are the text of a `hashi/1` file in a protected field of that
 * post, where no search, feed or content filter reaches them.
 */
final class Collection {
	private const POST_TYPE = 'hashi_collection';
	private const META_KEY  = '_hashi_collection';

	/** The ID of its post. */
	public int $id;

	/** What boards call it: its first title, as a slug. */
	public string $name;

	/** What readers see it called. */
	public string $title;

	/** Each has `rows`, and may have `name`, `author` and `date`. Future ones are among them. */
	public array $puzzles;

	/** Differs after any change, by which a save from a stale page is noticed. */
	public string $revision;

	/**
	 * Reads a collection from its post.
	 *
	 * @param WP_Post $post The post.
	 */
	private function __construct( WP_Post $post ) {
		$text           = (string) get_post_meta( $post->ID, self::META_KEY, true );
		$file           = json_decode( $text, true );
		$this->id       = $post->ID;
		$this->name     = urldecode( $post->post_name );
		$this->title    = $file['title'] ?? $this->name;
		$this->puzzles  = $file['puzzles'] ?? array();
		$this->revision = md5( $text );
	}

	/**
	 * The capability that it takes to change a collection, or to read its future puzzles.
	 */
	public static function capability(): string {
		/**
		 * Filters the capability for managing collections.
		 *
		 * @param string $capability By default `edit_others_posts`, which Editors and Administrators have.
		 */
		return (string) apply_filters( 'hashi_kit_capability', 'edit_others_posts' );
	}

	/**
	 * Registers the type of post, closed to WordPress's own screens and interfaces.
	 */
	public static function register_post_type(): void {
		$actions = array( 'edit_post', 'read_post', 'delete_post', 'edit_posts', 'publish_posts', 'delete_posts' );
		register_post_type(
			self::POST_TYPE,
			array(
				'label'            => __( 'Hashi puzzles', 'hashi-kit' ),
				'public'           => false,
				'rewrite'          => false,
				'query_var'        => false,
				'delete_with_user' => false,
				'supports'         => array( 'title' ),
				'map_meta_cap'     => false,
				'capabilities'     => array_fill_keys( $actions, 'do_not_allow' ),
			)
		);
	}

	/**
	 * Every collection, by name.
	 *
	 * @return self[]
	 */
	public static function all(): array {
		return self::query( array( 'numberposts' => -1 ) );
	}

	/**
	 * The collection of a name. "Daily Hashi" and "daily-hashi" are the same name.
	 *
	 * @param string $name The name.
	 */
	public static function named( string $name ): ?self {
		$slug = sanitize_title( $name );
		return '' === $slug ? null : self::query( array( 'name' => $slug ) )[0] ?? null;
	}

	/**
	 * The collection of an ID.
	 *
	 * @param int $id The ID of its post.
	 */
	public static function with_id( int $id ): ?self {
		return self::query( array( 'post__in' => array( $id ) ) )[0] ?? null;
	}

	/**
	 * The collections that a query finds.
	 *
	 * @param array $query Arguments for get_posts().
	 * @return self[]
	 */
	private static function query( array $query ): array {
		$query += array(
			'post_type' => self::POST_TYPE,
			'orderby'   => 'name',
			'order'     => 'ASC',
		);
		return array_map( static fn( WP_Post $post ): self => new self( $post ), get_posts( $query ) );
	}

	/**
	 * Stores a new collection.
	 *
	 * @param string  $title   Its title, from which it gets its name.
	 * @param array[] $puzzles Its puzzles, already checked.
	 * @return self|WP_Error
	 */
	public static function create( string $title, array $puzzles ) {
		$post = array(
			'post_type'   => self::POST_TYPE,
			'post_status' => 'publish',
			'post_name'   => sanitize_title( $title ),
			'post_title'  => esc_html( $title ),
		);
		$id   = wp_insert_post( wp_slash( $post ), true );
		if ( is_wp_error( $id ) ) {
			return $id;
		}
		$collection = new self( get_post( $id ) );
		$saved      = $collection->save( $title, $puzzles );
		if ( is_wp_error( $saved ) ) {
			$collection->delete();
		}
		return $saved;
	}

	/**
	 * Replaces the title and the puzzles. The name stays, so that posts go on finding it.
	 *
	 * @param string  $title   Its title.
	 * @param array[] $puzzles Its puzzles, already checked.
	 * @return self|WP_Error The collection as it now is.
	 */
	public function save( string $title, array $puzzles ) {
		$text = wp_json_encode( collection_file( $title, $puzzles ) );
		if ( md5( $text ) !== $this->revision && ! update_post_meta( $this->id, self::META_KEY, wp_slash( $text ) ) ) {
			$message = __( 'The database did not take the puzzles. Nothing was changed.', 'hashi-kit' );
			return new WP_Error( 'hashi_kit_not_saved', $message );
		}
		return new self( get_post( $this->id ) );
	}

	/**
	 * Deletes it for good.
	 */
	public function delete(): void {
		wp_delete_post( $this->id, true );
	}

	/**
	 * The dates of its puzzles, earliest first. It is a daily puzzle if there are any.
	 *
	 * @return string[]
	 */
	public function dates(): array {
		$dates = array_column( $this->puzzles, 'date' );
		sort( $dates );
		return $dates;
	}

	/**
	 * The puzzles whose day has come on this site, or all of them if it has no dates.
	 *
	 * @return array[]
	 */
	public function due(): array {
		$today  = today();
		$is_due = static fn( array $puzzle ): bool => isset( $puzzle['date'] ) && $puzzle['date'] <= $today;
		return $this->dates() ? array_values( array_filter( $this->puzzles, $is_due ) ) : $this->puzzles;
	}

	/**
	 * The `width` and `height` of the due puzzles, each size once.
	 *
	 * @return array[]
	 */
	public function due_sizes(): array {
		$sizes = array();
		foreach ( array_column( $this->due(), 'rows' ) as $rows ) {
			$width  = strlen( $rows[0] );
			$height = count( $rows );

			$sizes[ "$width $height" ] = compact( 'width', 'height' );
		}
		return array_values( $sizes );
	}
}
