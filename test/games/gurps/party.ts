import { withBody } from '../../../src/games/gurps/body/body.ts';
import { withSkills } from '../../../src/traditions/runecraft/state.ts';
import { params, perform } from '../../play.ts';
import { brynja as brynjaSample, fritz as fritzSample } from '../../rulebook.ts';

export const brynja = (body = {}, craft = {}) => withSkills(withBody(brynjaSample('brynja'), body), craft);

export const fritz = (body = {}) => withBody(fritzSample('fritz'), body);

export const level = (value) => ({ by: 'level', value });

/** An action or a view that takes a link's parameters, taking them as text. */
export const byLink =
  (of, action) =>
  (sorcerer, query, ...values) =>
    perform(sorcerer, of, action, params(query), ...values);

export const viewByLink = (view) => (sorcerer, query) => view(sorcerer, params(query));
