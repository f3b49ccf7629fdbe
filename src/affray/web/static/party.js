// The party's page: the editor, and the way on from it.

import { begin, save } from "./editor.js";
import { $, showingTrouble } from "./wire.js";

$("onward").onclick = showingTrouble(async () => location.assign(`/prepare?${new URLSearchParams({ party: await save() })}`));
begin();
