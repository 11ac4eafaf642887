type Reader<T, Args extends unknown[]> = (scene: Scene.Implementation, ...args: Args) => T;

const kept = new WeakMap<Scene.Implementation, Map<object, { key: string; value: unknown }>>();

/**
 * Keeps what is read from a scene's walls and lamps until one of them, the scene or an argument changes.
 * The same list is returned meanwhile, so its spatial index is kept too.
 */
export function keptForScene<T, Args extends number[]>(
  scene: Scene.Implementation,
  read: Reader<T, Args>,
  ...args: Args
): T {
  const [values, key] = [kept.get(scene) ?? new Map<object, { key: string; value: unknown }>(), args.join()];
  kept.set(scene, values);
  if (values.get(read)?.key !== key) values.set(read, { key, value: read(scene, ...args) });
  return values.get(read)?.value as T;
}

/** Call at `init`, so that these hooks run before any that reads the map. */
export function watchWallsAndLamps(): void {
  for (const name of ["Wall", "AmbientLight"] as const)
    for (const event of ["create", "update", "delete"] as const)
      Hooks.on(`${event}${name}`, ({ parent }: { parent: Scene.Implementation | null }) => {
        if (parent) kept.delete(parent);
      });
  Hooks.on("updateScene", (scene) => void kept.delete(scene));
}
