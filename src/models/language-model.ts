/** A client of the chat completions API: https://platform.openai.com/docs/api-reference/chat/create */
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { validated } from '../protocol/operations.js';
import { messageOf, OntograftError } from '../runtime/errors.js';
import { throwIfCancelled } from '../runtime/task.js';

const ATTEMPTS = 3;
const RETRY_SECONDS = 1;
const MAX_REPLY_BYTES = 2 ** 20;
const THINKING = /^\s*<think>.*?(<\/think>|$)/s;

export const languageModelOptions = z.object({
  llmUrl: z
    .url({ protocol: /^https?$/, error: 'give a URL that begins with http:// or https://' })
    .refine((url) => !/^\w+:\/\/[^/]*@/.test(url), 'give the key in ONTOGRAFT_LLM_KEY, not in the URL')
    .optional()
    .describe('an OpenAI-compatible API, such as http://localhost:8080/v1'),
  llmModel: z.string().optional().describe("the model's name there"),
  llmKey: z
    .string()
    .trim()
    .regex(/^[!-~]*$/, 'a key has only printable ASCII characters')
    .optional(),
  llmSeconds: z.number().positive().max(86_400).default(60).describe('how long to wait for a choice'),
  llmExplain: z.boolean().default(false).describe('ask for the five-step explanation before the answer'),
});

export type LanguageModelOptions = z.input<typeof languageModelOptions>;

export interface Message {
  role: 'user' | 'assistant';
  content: string;
}

const completion = z.object({
  choices: z
    .array(z.object({ message: z.object({ content: z.string().nullish() }), finish_reason: z.string().nullish() }))
    .min(1),
});

/** The only way by which a term leaves the machine. It goes to the URL that the user gave, and follows no redirect. */
export class LanguageModel {
  private constructor(
    private readonly url: URL,
    readonly settings: z.output<typeof languageModelOptions>,
  ) {}

  static named(options: LanguageModelOptions): LanguageModel | undefined {
    if (options.llmUrl === undefined) return undefined;
    const settings = validated(languageModelOptions, options);
    const url = new URL(options.llmUrl);
    url.pathname = url.pathname.replace(/(\/chat\/completions)?\/?$/, '/chat/completions');
    return new LanguageModel(url, settings);
  }

  /** Throws `model-unavailable`, with a clause that says what went wrong. */
  async reply(prompt: string, maxTokens: number, signal?: AbortSignal): Promise<string> {
    const { llmSeconds } = this.settings;
    const deadline = Date.now() + llmSeconds * 1000;
    const timeout = AbortSignal.timeout(Math.ceil(llmSeconds * 1000));
    const stop = AbortSignal.any(signal ? [signal, timeout] : [timeout]);
    try {
      // A reasoning model may refuse these settings, or spend all the tokens on thinking. Then time alone bounds it.
      const bounded = await this.post(prompt, { temperature: 0, max_tokens: maxTokens }, stop, deadline);
      if (bounded.status === 400) {
        await bounded.body?.cancel();
      } else {
        const { text, isCut } = await replyIn(bounded);
        if (text !== '' || !isCut) return text;
      }
      return (await replyIn(await this.post(prompt, {}, stop, deadline))).text;
    } catch (cause) {
      throwIfCancelled(signal);
      // Only a failure of the network has a cause of its own.
      const network = (cause as Error).cause;
      const fault = network ? `it could not be reached (${messageOf(network)})` : messageOf(cause);
      const problem = timeout.aborted ? `it did not answer in ${llmSeconds} s` : fault;
      throw new OntograftError('model-unavailable', problem, { cause });
    }
  }

  /** Tries again while the service is busy. */
  private async post(prompt: string, sampling: object, signal: AbortSignal, deadline: number): Promise<Response> {
    const { llmModel, llmKey } = this.settings;
    const messages: Message[] = [{ role: 'user', content: prompt }];
    for (let attempt = 1; ; attempt++) {
      const response = await fetch(this.url, {
        method: 'POST',
        headers: { 'content-type': 'application/json', ...(llmKey && { authorization: `Bearer ${llmKey}` }) },
        body: JSON.stringify({ model: llmModel, messages, ...sampling }),
        redirect: 'manual',
        signal,
      });
      const pause = 1000 * (Number(response.headers.get('retry-after')) || attempt * RETRY_SECONDS);
      const isBusy = [429, 503].includes(response.status);
      if (!isBusy || attempt === ATTEMPTS || Date.now() + pause > deadline) return response;
      await response.body?.cancel();
      await sleep(pause, undefined, { signal });
    }
  }
}

/** The body is not quoted: some services repeat the key in it. */
function refusal(status: number): string {
  if (status === 429) return 'its rate limit was reached';
  if (status === 401 || status === 403) return `it refused the key (HTTP ${status}); see ONTOGRAFT_LLM_KEY`;
  return `it answered HTTP ${status}${status < 500 ? "; check the URL and the model's name" : ''}`;
}

async function replyIn(response: Response): Promise<{ text: string; isCut: boolean }> {
  if (!response.ok) {
    await response.body?.cancel();
    throw new Error(refusal(response.status));
  }
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size > MAX_REPLY_BYTES) throw new Error('its reply was over a megabyte');
    chunks.push(chunk);
  }
  try {
    const [{ message, finish_reason }] = completion.parse(JSON.parse(Buffer.concat(chunks).toString())).choices;
    return { text: (message.content ?? '').replace(THINKING, '').trim(), isCut: finish_reason === 'length' };
  } catch {
    throw new Error('its reply was not a chat completion');
  }
}
