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

	/** The whole file. Besides the title and the puzzles it may have the weekly `plan`, and `planned` days. */
	public array $file;

	/** The file as it is stored. */
	private string $text;

	/** Differs after any change, by which a save from a stale page is noticed. */
	public string $revision;

	/**
	 * Reads a collection from its post.
	 *
	 * @param WP_Post $post The post.
	 */
	private function __construct( WP_Post $post ) {
		$this->text     = (string) get_post_meta( $post->ID, self::META_KEY, true );
		$this->file     = array_diff_key( json_decode( $this->text, true ) ?? array(), array( 'saves' => 0 ) );
		$this->id       = $post->ID;
		$this->name     = urldecode( $post->post_name );
		$this->title    = $this->file['title'] ?? $this->name;
		$this->puzzles  = $this->file['puzzles'] ?? array();
		$this->revision = md5( $this->text );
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
	 * @param array $file Its file, already checked. It gets its name from the title.
	 * @return self|WP_Error
	 */
	public static function create( array $file ) {
		$post = array(
			'post_type'   => self::POST_TYPE,
			'post_status' => 'publish',
			'post_name'   => sanitize_title( $file['title'] ),
			'post_title'  => esc_html( $file['title'] ),
		);
		$id   = wp_insert_post( wp_slash( $post ), true );
		if ( is_wp_error( $id ) ) {
			return $id;
		}
		$collection = new self( get_post( $id ) );
		$saved      = $collection->save( $file );
		if ( is_wp_error( $saved ) ) {
			$collection->delete();
		}
		return $saved;
	}

	/**
	 * Replaces the file, unless someone else has done so since this was read. The name stays, so that posts go on finding it.
	 *
	 * @param array $file Its file, already checked.
	 * @return self|WP_Error The collection as it now is.
	 */
	public function save( array $file ) {
		// The database compares and replaces the text in one step. It ignores case, so a count makes each text differ.
		$text = wp_json_encode( $file + array( 'saves' => ( json_decode( $this->text, true )['saves'] ?? 0 ) + 1 ) );
		$done = update_post_meta( $this->id, self::META_KEY, wp_slash( $text ), $this->text );
		wp_cache_delete( $this->id, 'post_meta' );
		$now = self::with_id( $this->id );
		if ( ! $now || ( ! $done && $now->revision !== $this->revision ) ) {
			return changed_error();
		}
		$message = __( 'The database did not take the puzzles. Nothing was changed.', 'hashi-kit' );
		return $done ? $now : rest_error( 'not_saved', $message, 500 );
	}

	/**
	 * Deletes it for good.
	 */
	public function delete(): void {
		delete_figures( $this );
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
	 * The day on which its run ends.
	 */
	public function last_date(): ?string {
		return array_slice( $this->dates(), -1 )[0] ?? null;
	}

	/**
	 * The days from its latest due puzzle to the next one, if it has both.
	 */
	public function days_to_next(): ?int {
		$dates = $this->dates();
		$due   = count( array_column( $this->due(), 'date' ) );
		return isset( $dates[ $due - 1 ], $dates[ $due ] ) ? days_between( $dates[ $due - 1 ], $dates[ $due ] ) : null;
	}

	/**
	 * The puzzles whose day has come on this site, or all of them if it has no dates. A spare is never due.
	 *
	 * @return array[] In the order of the engine's `dueEntries`, by which readers all get the same of two puzzles on a day.
	 */
	public function due(): array {
		if ( ! $this->dates() ) {
			return $this->puzzles;
		}
		$today = today();
		$dated = array_filter( $this->puzzles, static fn( array $puzzle ): bool => isset( $puzzle['date'] ) );
		$due   = array_filter( $dated, static fn( array $puzzle ): bool => $puzzle['date'] <= $today );
		$order = static fn( array $a, array $b ): int => $a['date'] === $b['date']
			? strcmp( write_code( $a['rows'] ), write_code( $b['rows'] ) )
			: strcmp( $a['date'], $b['date'] );
		usort( $due, $order );
		return $due;
	}

	/**
	 * The `width` and `height` of the due puzzles, each size once.
	 *
	 * @return array[]
	 */
	public function due_sizes(): array {
		$sizes = array_map( __NAMESPACE__ . '\size_of', array_column( $this->due(), 'rows' ) );
		return array_values( array_combine( array_map( 'wp_json_encode', $sizes ), $sizes ) );
	}
}
