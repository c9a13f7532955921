// A server written from the obs-websocket 5 protocol. `npm run bench obs` uses OBS itself.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { WebSocketServer } from 'ws';

const digest = (text: string) => createHash('sha256').update(text).digest('base64');

export async function serveObs(password: string) {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  const state = { recording: false, streaming: false, scene: 'Desk', dropOn: '' };
  const orders: object[] = [];
  const requests = {
    GetRecordStatus: () => ({ outputActive: state.recording, outputPaused: false }),
    GetStreamStatus: () => ({ outputActive: state.streaming }),
    GetSceneList: () => ({
      currentProgramSceneName: state.scene,
      scenes: ['Desk', 'Be Right Back'].map((sceneName) => ({ sceneName })),
    }),
    StartRecord: () => void (state.recording = true),
    StartStream: () => void (state.streaming = true),
    // It reports success, and goes on recording.
    StopRecord: () => undefined,
    SetCurrentProgramScene: ({ sceneName }) => void (state.scene = sceneName),
    SetInputSettings: () => undefined,
  };

  server.on('connection', (socket) => {
    const send = (op: number, d: object) => socket.send(JSON.stringify({ op, d }));
    const authentication = { challenge: 'challenge', salt: 'salt' };
    send(0, { obsWebSocketVersion: '5.1.0', rpcVersion: 1, authentication });
    socket.on('message', (message) => {
      const { op, d } = JSON.parse(String(message));
      if (op === 1) {
        const isRight = d.authentication === digest(`${digest(`${password}salt`)}challenge`);
        return isRight
          ? send(2, { negotiatedRpcVersion: 1 })
          : socket.close(4009, 'Authentication failed.');
      }
      const { requestType, requestId, requestData } = d;
      if (!requestType.startsWith('Get')) orders.push({ requestType, requestData });
      if (requestType === state.dropOn) return socket.terminate();
      const handler = requests[requestType];
      const requestStatus = handler
        ? { result: true, code: 100 }
        : { result: false, code: 204, comment: 'Your request type is not valid.' };
      send(7, { requestType, requestId, requestStatus, responseData: handler?.(requestData) });
    });
  });
  await once(server, 'listening');
  onTestFinished(() => {
    for (const client of server.clients) client.terminate();
    server.close();
  });
  return { url: `ws://127.0.0.1:${server.address().port}`, state, orders };
}
