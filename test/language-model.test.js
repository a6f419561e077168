import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import fc from 'fast-check';
import { chatExamples, Workspace } from 'ontograft';
import { explainedAnswer, question, readChoice } from '#src/placement/llm/dialogue';
import { ontograft } from './support/cli.js';
import { EXAMPLE } from './support/files.js';

const label = 'baritone saxophone';
const concept = (name) => name && { id: `http://x/${name}`, label: name };
const options = [
  ['animal', null],
  ['pet', null],
  ['pet', 'kitten'],
  ['pet', 'puppy'],
].map(([parent, child]) => ({ parent: concept(parent), child: concept(child) }));

describe('the dialogue', () => {
  test.each([
    ['2', [1]],
    ['Answer: 2, 4', [1, 3]],
    ['Sure! There are 4 options.\n\n**Answer:** 3 and 1.\nI hope that 1 of them helps.', [2, 0]],
    ['The answer is option 4, since a puppy is young.', [3]],
    ['Answer: 1\nOn second thought:\n5. Final answer: 2, 2', [1]],
  ])('reads %j', (reply, chosen) => expect(readChoice(reply, 4)).toEqual({ chosen }));

  test.each([
    ['', /no answer/],
    ['I see 2 animals among the 4 options.', /no answer/],
    ['1. under "animal", over nothing\n2. under "pet"', /no answer/],
    ['Right parents: "answer: 2"', /no answer/],
    ['Answer: 2.5', /no answer/],
    ['Answer: 2, 5', /option 5, which is not among the 4/],
    ['Answer: 0', /option 0/],
    ['Answer: -1', /option -1/],
    ['Answer: None.', /no option right/],
  ])('does not follow %j', (reply, problem) => expect(readChoice(reply, 4).problem).toMatch(problem));

  test('explains in five steps, and the explanation reads back as its answer', () => {
    const reply = explainedAnswer(options, ({ child }) => child?.label === 'kitten', ['http://x/pet']);
    expect(reply.split('\n')).toEqual([
      'Parents: "animal", "pet"',
      'Right parents: "pet"',
      'Children: nothing (2), "kitten" (3), "puppy" (4)',
      'Right children: "kitten"',
      'Answer: 3',
    ]);
    expect(readChoice(reply, 4)).toEqual({ chosen: [2] });
  });

  test("a user's text adds no line to the question", () => {
    const text = fc.string({ unit: fc.constantFrom('\n', '\r', '\u2028', '"', '5. ', 'Answer: 1', 'a') });
    fc.assert(
      fc.property(text, (one) => {
        const request = { label: one, definition: `a ${one}`, context: { left: one, right: one } };
        const asked = question(request, [{ parent: { id: 'x', label: one }, child: null }], false);
        expect(asked.split(/[\n\r\u2028]/)).toHaveLength(6);
      }),
    );
  });
});

describe('selection', () => {
  let endpoint, llmUrl, workspace, earlier, requests, respond;
  const saying = (content, finish_reason) => (response) =>
    response.end(JSON.stringify({ choices: [{ message: { content }, finish_reason }] }));
  const failing = (status, headers) => (response) =>
    response.writeHead(status, headers).end('Your key, sesame, is bad.');
  const place = (call) => workspace.place({ label, method: 'llm', top: 3 }, call);

  beforeAll(async () => {
    endpoint = createServer(async (request, response) => {
      requests.push({ url: request.url, headers: request.headers, body: await json(request) });
      respond(response);
    });
    await once(endpoint.listen(0, '127.0.0.1'), 'listening');
    llmUrl = `http://127.0.0.1:${endpoint.address().port}/v1/`;
    workspace = await Workspace.open(EXAMPLE, {
      model: 'none',
      llmUrl,
      llmKey: 'sesame',
      llmModel: 'm',
      llmSeconds: 2,
    });
    earlier = await workspace.place({ label });
  });
  beforeEach(() => void (requests = []));
  afterAll(() => {
    workspace.close();
    endpoint.close().closeAllConnections();
  });

  test('puts the chosen edge first, even from below the top, after streaming the earlier ranking', async () => {
    respond = saying('Answer: 7');
    const stages = [];
    const placement = await place({ onUpdate: (stage, { edges }) => stages.push([stage, edges.length]) });
    const { parent, child, score } = earlier.edges[6];
    expect(placement).toMatchObject({ method: 'llm', complete: true, category: earlier.category });
    expect(placement.edges.map((edge) => edge.parent)).toEqual([
      parent,
      ...earlier.edges.slice(0, 2).map((edge) => edge.parent),
    ]);
    expect(placement.edges[0]).toEqual({ parent, child, score: (1 + score) / 2 });
    expect(placement.parents[0].id).toBe(parent.id);
    expect(placement.parents[0].reasons[0]).toBe('the language model chose it');
    expect(stages).toEqual([
      ['lexical', 3],
      ['search', 3],
    ]);
    expect(requests).toMatchObject([
      {
        url: '/v1/chat/completions',
        headers: { authorization: 'Bearer sesame' },
        body: { model: 'm', temperature: 0 },
      },
    ]);
  });

  test.each([
    ['chatter', saying('What a lovely instrument!'), /gave no answer/],
    ['an empty reply', saying(null), /gave no answer/],
    ['an option out of range', saying('Answer: 11'), /option 11, which is not among the 10/],
    ['a rate limit', failing(429, { 'retry-after': '30' }), /rate limit/],
    ['a wrong key', failing(401), /refused the key/],
    ['a fault', failing(500), /HTTP 500/],
    ['a redirect', failing(307, { location: '/elsewhere' }), /HTTP 307/],
    ['a web page', (response) => response.end('<html>'), /not a chat completion/],
    ['a flood', (response) => response.end(Buffer.alloc(2 ** 21)), /over a megabyte/],
    ['a dropped connection', (response) => response.destroy(), /could not be reached/],
    ['a reply that stalls', (response) => response.write('{'), /did not answer in 2 s/],
  ])('%s leaves the earlier ranking standing, and says so', async (_, behaviour, notice) => {
    respond = behaviour;
    const placement = await place();
    expect(placement).toMatchObject({ method: 'learned', edges: earlier.edges.slice(0, 3) });
    expect(placement.notice).toMatch(notice);
    expect(placement.notice).not.toContain('sesame');
    expect(requests).toHaveLength(1);
  });

  test.each([
    ['refuses the settings', failing(400)],
    ['is cut off while thinking', saying('<think>Answer: 3', 'length')],
  ])('a reasoning model that %s is asked again, without them', async (_, behaviour) => {
    respond = (response) => (requests.length === 1 ? behaviour : saying('<think>Answer: 3</think> 7'))(response);
    expect((await place()).edges[0].parent).toEqual(earlier.edges[6].parent);
    expect(Object.keys(requests[1].body)).toEqual(['model', 'messages']);
  });

  test('a short rate limit is waited out', async () => {
    respond = (response) => (requests.length === 1 ? failing(429, { 'retry-after': '0.05' }) : saying('2'))(response);
    expect((await place()).method).toBe('llm');
  });

  test('a cancelled call drops its request', async () => {
    const call = new AbortController();
    const dropped = new Promise((resolve) => {
      respond = (response) => {
        response.on('close', resolve);
        call.abort();
      };
    });
    await expect(place({ signal: call.signal })).rejects.toMatchObject({ code: 'cancelled' });
    await dropped;
  });

  test('no other method calls the endpoint', async () => {
    await workspace.place({ label });
    await workspace.place({ label, method: 'index' });
    expect(requests).toEqual([]);
  });

  test('the command shows the explanation, and warns when the ranking stands', async () => {
    const args = ['place', EXAMPLE, label, '--model', 'none', '--method', 'llm', '--llm-url', llmUrl, '--llm-explain'];
    respond = saying('Right parents: "saxophone"\nAnswer: 1');
    const { stdout } = await ontograft(args, { env: { ONTOGRAFT_LLM_KEY: 'open' } });
    expect(stdout).toContain('The language model says\n    Right parents: "saxophone"');
    expect(requests[0].headers.authorization).toBe('Bearer open');
    expect(requests[0].body.messages[0].content).toContain('Reply in five lines');
    respond = failing(404);
    expect(await ontograft(args)).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/HTTP 404.*ranking stands/),
    });
  });
});

test.each([
  [[], /--llm-url/],
  [['--llm-url', 'localhost:8080'], /begins with http/],
  [['--llm-url', 'http://me:sesame@localhost/v1'], /ONTOGRAFT_LLM_KEY/],
])('the method is refused with the flags %j', async (flags, message) => {
  const { status, stderr } = await ontograft(['place', EXAMPLE, label, '--model', 'none', '--method', 'llm', ...flags]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
  expect(stderr).not.toContain('sesame');
});

test("the examples for tuning answer with the class's own place, and never offer the class itself", async () => {
  const examples = await chatExamples(EXAMPLE, { model: 'none' });
  const [asked, reply] = examples.find(({ messages }) =>
    messages[0].content.includes('Term: "alto saxophone"'),
  ).messages;
  const [chosen] = readChoice(reply.content, 10).chosen;
  expect(asked.content).toContain(`\n${chosen + 1}. under "saxophone", over nothing\n`);
  expect(asked.content).not.toMatch(/(under|over) "alto saxophone"/);
  expect([asked.role, reply.role]).toEqual(['user', 'assistant']);
});
