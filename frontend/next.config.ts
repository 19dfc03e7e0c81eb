import type { NextConfig } from "next";

const config: NextConfig = {
  output: "export",
  basePath: "/api/brain/ui",
  // `make lint` checks the types, so that an install need not wait for it.
  typescript: { ignoreBuildErrors: true },
};

export default config;
