// Tests run the compiled code, since workers and child processes load it by path.
const shared = {
  transform: {},
  testEnvironment: './test/support/environment.js',
  setupFilesAfterEnv: ['./test/support/setup.js'],
  modulePathIgnorePatterns: ['/target/', '/bench/work/'],
};

export default {
  testTimeout: 60_000,
  maxWorkers: 2,
  projects: [
    { ...shared, displayName: 'core', testMatch: ['**/test/**/*.test.js'], testPathIgnorePatterns: ['/integration/'] },
    // These need the Hugging Face hub, Java or ../shared.
    { ...shared, displayName: 'integration', testMatch: ['**/test/integration/**/*.test.js'] },
  ],
};
