/** The environment for the user's own programs, such as their editor: all of it but the keys that we read. */
export function keylessEnvironment(): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(OPENAI_API|ZQ_SECRET)_KEY$/.test(name)));
}
