<!doctype html>
<html <?php language_attributes(); ?>>
<head><meta charset="utf-8"><?php wp_head(); ?></head>
<body style="max-width: 640px">
<?php
while ( have_posts() ) {
	the_post();
	is_search() ? the_excerpt() : the_content();
}
wp_footer();
?>
</body>
</html>
