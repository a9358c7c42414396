/** What importing one of the package's `.wasm` files gives: its address or its bytes, as the bundler is set up. */
declare const source: string | Uint8Array;
export default source;
