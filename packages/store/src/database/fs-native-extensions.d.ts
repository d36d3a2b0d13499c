// The version is pinned: 1.6, the first with types of its own, crashes Node 20.
declare module "fs-native-extensions" {
  export function tryLock(fd: number): boolean;
}
