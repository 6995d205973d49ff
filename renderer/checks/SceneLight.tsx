import type { ReactNode } from 'react';
import { titled } from '#shared/core';
import { type Campaign, type Light, LIGHTS } from '#shared/model';
import { skillName } from '#shared/rules/checks';
import { sceneLight } from '#shared/rules/senses';
import { dispatch, useCampaign } from '../store';
import { NumberField, Row, Segmented, Select, Stack, Switch, Text } from '../ui';
import { act, controlsOf } from '../widgets';
import { LIGHT_LOOKS } from './lights';

const CHOICES = LIGHTS.map((value) => ({ value, label: titled(value) }));

function effectsOf(campaign: Campaign): Record<Light, string> {
  const [stealth, perception] = [skillName(campaign, 'stealth'), skillName(campaign, 'perception')];
  return {
    darkness: `${stealth} has advantage, except against those who see or smell through it.`,
    dim: `${perception} by sight and missile attacks have disadvantage.`,
    bright: 'No effect on any roll.',
    blinding: `${perception} by sight has advantage. ${stealth} and missile attacks have disadvantage.`,
  };
}

/** The scene's light and distance, which every roll takes into account. */
export function SceneLight(): ReactNode {
  const scene = useCampaign(({ scene: { light, distance, darknessBlinds } }) => ({
    light,
    distance,
    darknessBlinds,
  }));
  const light = useCampaign(sceneLight);
  const { field, choice, toggle } = controlsOf(scene, (changes) => dispatch({ type: 'setScene', changes }));
  const effects = useCampaign(effectsOf);
  const usual = useCampaign(({ inside }) => (inside ? 'Automatic' : 'By the clock'));
  return (
    <Stack gap={2}>
      <Row align="start" gap={3}>
        <Segmented {...choice('light', 'Light')} options={[{ value: null, label: usual }, ...CHOICES]} />
        <NumberField {...field('distance', 'Distance')} unit="ft" min={0} max={10_000} step={10} />
      </Row>
      <Text as="p" tone="soft" size="small">
        {LIGHT_LOOKS[light].label}. {effects[light]}
      </Text>
      {light === 'darkness' && (
        <Switch
          {...toggle('darknessBlinds', 'Darkness blinds those without a sense for it')}
          description={scene.darknessBlinds ? undefined : 'While this is off, darkness counts as dim light.'}
        />
      )}
    </Stack>
  );
}

/** The same choice, small enough for a heading or the tracker's bar. */
export function LightSelect(): ReactNode {
  const chosen = useCampaign(({ scene }) => scene.light);
  const isInside = useCampaign(({ inside }) => inside !== null);
  const byClock =
    LIGHT_LOOKS[
      useCampaign((campaign) => sceneLight({ ...campaign, scene: { ...campaign.scene, light: null } }))
    ];
  return (
    <Select
      label="Scene light"
      hideLabel
      width={176}
      value={chosen}
      options={[
        { value: null, icon: byClock.icon, label: `${byClock.label} (${isInside ? 'inside' : 'auto'})` },
        ...LIGHTS.map((value) => ({ value, ...LIGHT_LOOKS[value] })),
      ]}
      onChange={(light) => act({ type: 'setScene', changes: { light } })}
    />
  );
}
