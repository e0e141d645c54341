import { expect, test } from "vitest";
import { exportedRecord } from "./records";
import { setTransport, type Transport } from "./transport";

function withFullStorage(inBrowser: boolean): void {
  const refusal = { status: 503, body: { error: { code: "store_failed", message: "It is full." } } };
  const request: Transport["request"] = ({ path }) =>
    Promise.resolve(path.endsWith("?announce=no") ? { status: 200, body: "the record" } : refusal);
  setTransport({ inBrowser, request } as Transport);
}

test("a browser that cannot store the announcement still gives the record, and a server does not", async () => {
  withFullStorage(true);
  expect(await exportedRecord("id")).toBe("the record");
  withFullStorage(false);
  await expect(exportedRecord("id")).rejects.toThrow("It is full.");
});
