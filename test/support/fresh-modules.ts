import { vi } from "vitest";

// Files share a process, and so the built packages, already loaded and optimised. Test code starts afresh for each.
vi.resetModules();
vi.unstubAllEnvs();
