/* global CSS, document, location, window */
// Says why the editor cannot start, where it would otherwise leave a blank page. This is a classic script in old syntax,
// because it must run just where the editor's modules do not.
(function () {
  function supports(property, value) {
    return Boolean(window.CSS && CSS.supports && CSS.supports(property, value));
  }

  // Container queries came in Safari 16, MathML in Chrome 109, and toSorted in Firefox 115.
  var isFirefox = supports('-moz-appearance', 'none');
  var isRecent = supports('container-type', 'size') && 'MathMLElement' in window && (!isFirefox || 'toSorted' in []);
  // The editor in one file does run from disk, and has no such message.
  var needsServer = location.protocol === 'file:' && document.getElementById('opened-as-file');
  var problem = needsServer ? 'opened-as-file' : isRecent ? '' : 'old-browser';
  if (!problem) return;
  document.body.removeChild(document.querySelector('editor-app'));
  document.getElementById(problem).removeAttribute('hidden');
})();
