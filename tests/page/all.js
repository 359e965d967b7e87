// The replay page in one real browser. tests/page/run starts this for each.
const assert = require("node:assert/strict");
const { after, afterEach, before } = require("node:test");
const { Visitor } = require("./visitor.js");

const visitor = new Visitor();
before(() => visitor.arrive());
afterEach(() => assert.deepEqual(visitor.browser.faults.splice(0), []));
after(() => visitor.leave());

require("./controls.js").testControls(visitor);
require("./entries.js").testEntries(visitor);
require("./looks.js").testLooks(visitor);
