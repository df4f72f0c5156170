import "./share.css";
import { useMemo, useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import { SERVER_URL, server } from "../services/server.ts";
import { useLoaded } from "../ui/requests.ts";
import { Loading } from "../ui/states.tsx";

const THIS_MACHINE = /^(localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

/** A link for another device, as text to copy and as a QR code. `href` is the fragment. */
export function ShareLink({ label, href, noQrCode }: { label: string; href: string; noQrCode?: boolean }) {
  const about = useLoaded(() => server().server(), []);
  if (!about) return <Loading />;
  const publicUrl = about.ok ? about.value.publicUrl : undefined;
  const link = new URL(href, publicUrl ? publicUrl.replace(/\/*$/, "/") : SERVER_URL);

  return (
    <div class="share">
      {!noQrCode && <QrCode label={label} text={link.href} />}
      <CopyField label={label} text={link.href} />
      {!noQrCode && THIS_MACHINE.test(link.hostname) && (
        <p class="warning">
          <b>Phones cannot reach this address:</b> it works only on this computer. Start Affray with{" "}
          <code>npm run lan</code> or <code>affray serve --lan</code>, or set <code>AFFRAY_PUBLIC_URL</code>.
        </p>
      )}
    </div>
  );
}

function QrCode({ label, text }: { label: string; text: string }) {
  const { size, data } = useMemo(() => encode(text, { border: 3 }), [text]);
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={`${label}, as a QR code`}>
      <path d={squares.join("")} />
    </svg>
  );
}

function CopyField({ label, text }: { label: string; text: string }) {
  const input = useRef<HTMLInputElement>(null);
  const [tried, setTried] = useState<{ text: string; copied: boolean }>();
  const copied = tried?.text === text ? tried.copied : undefined;
  const word = copied ? "Copied" : "Copy";

  // The clipboard API is missing over plain HTTP, which is how a home network serves the page.
  function copy() {
    input.current?.select();
    setTried({ text, copied: document.execCommand("copy") });
  }

  return (
    <>
      <div class="row inline-form">
        <input
          ref={input}
          readOnly
          aria-label={label}
          value={text}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <button type="button" aria-label={`${word}: ${label}`} onClick={copy}>
          {word}
        </button>
      </div>
      {copied === false && (
        <p class="refusal" role="alert">
          This browser would not copy it. The link is selected: copy it yourself.
        </p>
      )}
    </>
  );
}
