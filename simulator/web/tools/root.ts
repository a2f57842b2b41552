// The paths of the repository and of the built page.

import { join } from "node:path";

// Compiled, this file is in `simulator/web/dist`.
export const ROOT = join(import.meta.dirname, "../../..");
export const PAGE_FILE = join(ROOT, "target/web/life.html");
