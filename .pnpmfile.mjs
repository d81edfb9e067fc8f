// WordPress supplies its components at run time, so only their types are needed. Their dependencies would add 170 MB.
export const hooks = {
  readPackage: (manifest) =>
    manifest.name === '@wordpress/components'
      ? { ...manifest, dependencies: {}, peerDependencies: { '@types/react': '*' } }
      : manifest,
};
