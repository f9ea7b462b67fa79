import type { NextConfig } from "next";

const config: NextConfig = {
  output: "standalone",
  outputFileTracingRoot: import.meta.dirname,
  // These packages are excluded from output file tracing, so that the published package contains no native binaries.
  outputFileTracingExcludes: { "*": ["node_modules/{sharp,@img,typescript}/**"] },
  turbopack: { root: import.meta.dirname },
  images: { unoptimized: true },
  // Static files are compressed at build time, and compressing responses on loopback only adds latency.
  compress: false,
  poweredByHeader: false,
  devIndicators: false,
  // Type checking runs separately, in `npm run types`.
  typescript: { ignoreBuildErrors: true },
  experimental: {
    // A text change carries `before` and `after`, each up to 8 MiB plus JSON escapes.
    serverActions: { bodySizeLimit: "48mb" },
    preloadEntriesOnStart: false,
  },
};

export default config;
