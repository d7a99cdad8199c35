import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import decodeQR from 'qr/decode.js';

const LONGEST_SIDE = 960;

function readFrame(video: HTMLVideoElement, canvas: CanvasRenderingContext2D): string | undefined {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(video.videoWidth, video.videoHeight));
  const [width, height] = [Math.round(video.videoWidth * scale), Math.round(video.videoHeight * scale)];
  Object.assign(canvas.canvas, { width, height });
  canvas.drawImage(video, 0, 0, width, height);
  try {
    return decodeQR(canvas.getImageData(0, 0, width, height));
  } catch {
    // Most frames hold no code.
  }
}

export function Scanner({ onRead }: { onRead: (text: string) => void }): VNode {
  const video = useRef<HTMLVideoElement>(null);
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    const canvas = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
    const camera = (async () =>
      navigator.mediaDevices.getUserMedia({ video: { facingMode: 'environment', width: 1280 } }))();
    camera.then(
      (srcObject) => video.current && Object.assign(video.current, { srcObject }),
      () => setFailed(true),
    );
    const looking = setInterval(() => {
      const text = canvas && video.current?.videoWidth && readFrame(video.current, canvas);
      if (text) onRead(text);
    }, 150);
    return () => {
      clearInterval(looking);
      camera.then((stream) => stream.getTracks()[0]?.stop()).catch(() => undefined);
    };
  }, []);
  if (failed)
    return <p class="refusal">The camera is not available. Allow it in your browser’s settings, or paste the link.</p>;
  return <video ref={video} aria-label="Camera" autoplay muted playsInline />;
}
