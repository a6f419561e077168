/** A typed client of the WebSocket protocol, for Node and for browsers. */
import WebSocket from 'isomorphic-ws';
import { JSONRPCClient, JSONRPCErrorException, type JSONRPCResponse } from 'json-rpc-2.0';
import type { Input, Notifications, OperationName, Result } from '../../src/protocol/operations.js';
import type { Placement, Stage } from '../../src/protocol/placement.js';

export type * from '../../src/protocol/categories.js';
export type * from '../../src/protocol/change.js';
export type * from '../../src/protocol/ontology.js';
export type * from '../../src/protocol/placement.js';
export type * from '../../src/protocol/sparql.js';
export type { Input, Notifications, OperationName, Result };
export { JSONRPCErrorException as RpcError };

export interface CallOptions {
  /** Gets each provisional placement, which the next replaces. */
  onUpdate?: (stage: Stage, placement: Placement) => void;
  /** Cancels the call, which then rejects with code -32800 unless its answer was already on the way. */
  signal?: AbortSignal;
}

export interface ConnectOptions {
  /** The server's token, if it has one. */
  token?: string;
}

interface Events extends Notifications {
  close: undefined;
}

type Message = JSONRPCResponse | { method: keyof Notifications; params: unknown };

export class Client {
  private readonly rpc = new JSONRPCClient((message) => this.send(message));
  private readonly listeners = new Set<{ event: keyof Events; listener: (payload: never) => void }>();
  private nextId = 1;

  private constructor(private readonly socket: WebSocket) {
    socket.addEventListener('message', ({ data }) => {
      const message = JSON.parse(data as string) as Message;
      if ('method' in message) this.emit(message.method, message.params);
      else this.rpc.receive(message);
    });
    socket.addEventListener('close', () => {
      this.rpc.rejectAllPendingRequests('The connection to Ontograft closed.');
      this.emit('close', undefined);
    });
  }

  /** Takes the server's address, such as `http://127.0.0.1:7878`. */
  static connect(server: string | URL, { token }: ConnectOptions = {}): Promise<Client> {
    const url = new URL('/rpc', server).href.replace(/^http/, 'ws');
    // In Node, the default would end the connection at a result of 100 MB. Browsers ignore the option.
    const socket = new WebSocket(url, token === undefined ? [] : subprotocolsFor(token), { maxPayload: 0 });
    return new Promise((resolve, reject) => {
      socket.addEventListener('open', () => resolve(new Client(socket)));
      socket.addEventListener('error', () =>
        reject(new Error(`No Ontograft server accepts this connection at ${url}. Check the address and the token.`)),
      );
    });
  }

  async call<Name extends OperationName>(
    method: Name,
    params: Input<Name>,
    { onUpdate, signal }: CallOptions = {},
  ): Promise<Result<Name>> {
    signal?.throwIfAborted();
    const id = this.nextId++;
    const cancel = () => this.rpc.notify('$/cancelRequest', { id });
    const stopListening = this.on('place/update', ({ call, stage, placement }) => {
      if (call === id && !signal?.aborted) onUpdate?.(stage, placement);
    });
    signal?.addEventListener('abort', cancel);
    try {
      const response = await this.rpc.requestAdvanced({ jsonrpc: '2.0', id, method, params });
      if (response.error)
        throw new JSONRPCErrorException(response.error.message, response.error.code, response.error.data);
      return response.result as Result<Name>;
    } finally {
      stopListening();
      signal?.removeEventListener('abort', cancel);
    }
  }

  /** Returns a function that removes the listener. */
  on<Event extends keyof Events>(event: Event, listener: (payload: Events[Event]) => void): () => void {
    const subscription = { event, listener };
    this.listeners.add(subscription);
    return () => void this.listeners.delete(subscription);
  }

  close(): void {
    this.socket.close();
  }

  private send(message: unknown): void {
    if (this.socket.readyState !== WebSocket.OPEN) throw new Error('The connection to Ontograft closed.');
    this.socket.send(JSON.stringify(message));
  }

  private emit(name: keyof Events, payload: unknown): void {
    for (const { event, listener } of this.listeners) if (event === name) listener(payload as never);
  }
}

/** A browser cannot add a header to a WebSocket, so the token goes as a subprotocol, in base64url. */
function subprotocolsFor(token: string): string[] {
  const encoded = btoa(token).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return ['ontograft', `bearer.${encoded}`];
}
