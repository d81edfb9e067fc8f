<?php
/**
 * A link to the post, for feeds and excerpts, where a board cannot be played.
 *
 * @package HashiKit
 */

declare(strict_types=1);

namespace HashiKit;

defined( 'ABSPATH' ) || exit;

/**
 * A link to the present post.
 */
function play_link(): string {
	return sprintf(
		'<a class="hashi-kit-play" href="%s">%s</a>',
		esc_url( (string) get_permalink() ),
		esc_html__( 'Play the Hashi puzzle', 'hashi-kit' )
	);
}

/**
 * Whether the present post has a board that its reader may see.
 */
function post_has_board(): bool {
	$post = get_post();
	return $post && ! post_password_required( $post ) && boards_in( $post );
}

/**
 * WordPress leaves blocks and shortcodes out of an excerpt, so a post that is only a puzzle would show nothing.
 *
 * @param mixed $excerpt The excerpt's markup.
 * @return mixed
 */
function add_link_to_excerpt( $excerpt ) {
	if ( ! post_has_board() ) {
		return $excerpt;
	}
	return $excerpt . ( is_feed() ? feed_picture( boards_in( get_post() )[0] ) : '' ) . '<p>' . play_link() . '</p>';
}

/**
 * Does the same for a block theme, inside the excerpt's block so that the link is laid out with it.
 *
 * @param mixed $markup The block's markup.
 * @return mixed
 */
function add_link_to_excerpt_block( $markup ) {
	if ( ! post_has_board() ) {
		return $markup;
	}
	$markup = (string) $markup;
	$end    = strrpos( $markup, '</div>' );
	return substr_replace( $markup, '<p>' . play_link() . '</p>', false === $end ? strlen( $markup ) : $end, 0 );
}
