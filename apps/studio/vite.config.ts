import { defineConfig } from "vite";

export default defineConfig({
  // The server puts a fresh nonce in its place, for the styles that the components write.
  html: { cspNonce: "CSP_NONCE" },
  // Nothing is inlined, since the Content-Security-Policy allows no data: URL.
  build: { assetsInlineLimit: 0, reportCompressedSize: false, chunkSizeWarningLimit: 1000, license: true },
  server: { proxy: { "/v1": "http://127.0.0.1:4000" } },
});
