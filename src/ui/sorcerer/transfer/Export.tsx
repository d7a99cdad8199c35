import type { VNode } from 'preact';
import { Copy } from '../../controls/device/Copy.tsx';
import { today } from '../../controls/device/sending.ts';
import { Link } from '../../controls/layout/Buttons.tsx';
import { Page } from '../../controls/layout/Page.tsx';
import { NoSorcerer } from '../../controls/layout/StandIns.tsx';
import { useAnswer } from '../../core/answers.ts';
import { lazy } from '../../core/lazy.tsx';
import { route } from '../../core/route.ts';
import { api, playing } from '../../core/worker.ts';
import { TakenPacks } from './Packs.tsx';
import { Send } from './Send.tsx';

const QrCode = lazy(() => import('../../controls/device/QrCode.tsx'), 'QrCode');

/** Past this, messaging apps and browsers cut a link short. */
const LONGEST_LINK = 30_000;

function HousePack(): VNode {
  const code = useAnswer('pack', () => api.write('pack-code'));
  const link = code && new URL(`#/import?code=${code}`, location.href).href;
  return (
    <Page title="House pack">
      <p>
        This sorcerer’s house spells, runes, recipes, sentences and switches. Players take it under Import, and a later
        one updates it.
      </p>

      <Send what="the house pack" file={`runehand-pack-${today()}.json`} text={() => api.write('pack')} />
      {/* The code goes below the buttons, as it arrives late and would move them. */}
      {link && <QrCode text={link} />}
      {link &&
        (link.length < LONGEST_LINK ? (
          <Copy name="Link" text={link} />
        ) : (
          <p class="hint">It is too long for a link. Send the file.</p>
        ))}
      <TakenPacks />
    </Page>
  );
}

export function Export(): VNode {
  const sheet = useAnswer('sheet', () => api.write('sheet'));
  if (!playing.value) return <NoSorcerer title="Export" />;
  if (route.value.path[1] === 'pack') return <HousePack />;
  const { name, hasSatchel } = playing.value;
  return (
    <Page title="Export">
      <h2>The sheet as text</h2>
      <textarea aria-label="Sheet text" readOnly rows={7} value={sheet} />
      <Send what="the sheet" file={`${name}.txt`} text={() => api.write('sheet')} />
      <h2>The journal, for the GM</h2>
      <Send what="the journal" file={`${name} journal.txt`} text={() => api.write('journal')} />
      <h2>More</h2>
      <Link label="House pack" href="#/export/pack" />
      <Link label="Print the sheet" href="#/print" />
      {hasSatchel && <Link label="Print scroll cards" href="#/print/cards" />}
    </Page>
  );
}
