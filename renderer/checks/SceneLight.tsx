import type { ReactNode } from 'react';
import { titled } from '#shared/core';
import { type Light, LIGHTS } from '#shared/model';
import { skillName } from '#shared/rules/checks';
import { sceneLight } from '#shared/rules/senses';
import { dispatch, useCampaign } from '../store';
import { NumberField, Row, Segmented, Select, Stack, Switch, Text } from '../ui';
import { act } from '../widgets';
import { LIGHT_LOOKS } from './lights';

function effectsOf(stealth: string, perception: string): Record<Light, string> {
  return {
    darkness: `${stealth} has advantage, except against those who see through it.`,
    dim: `${perception} by sight and missile attacks have disadvantage.`,
    bright: 'No effect on any roll.',
    blinding: `${perception} by sight has advantage. ${stealth} and missile attacks have disadvantage.`,
  };
}

/** The scene's light and distance, which every roll takes into account. */
export function SceneLight(): ReactNode {
  const campaign = useCampaign();
  const { scene } = campaign;
  const light = sceneLight(campaign);
  return (
    <Stack gap={2}>
      <Row align="start" gap={3}>
        <Segmented
          label="Light"
          value={scene.light}
          options={[
            { value: null, label: 'By the clock' },
            ...LIGHTS.map((value) => ({ value, label: titled(value) })),
          ]}
          onChange={(chosen) => act({ type: 'setScene', changes: { light: chosen } })}
        />
        <NumberField
          label="Distance"
          unit="ft"
          min={0}
          max={10_000}
          step={10}
          value={scene.distance}
          onCommit={(distance) => dispatch({ type: 'setScene', changes: { distance } })}
        />
      </Row>
      <Text as="p" tone="soft" size="small">
        {LIGHT_LOOKS[light].label}.{' '}
        {effectsOf(skillName(campaign, 'stealth'), skillName(campaign, 'perception'))[light]}
      </Text>
      {light === 'darkness' && (
        <Switch
          label="Darkness blinds those without a sense for it"
          description={scene.darknessBlinds ? undefined : 'It hinders them as dim light does.'}
          isSelected={scene.darknessBlinds}
          onChange={(darknessBlinds) => act({ type: 'setScene', changes: { darknessBlinds } })}
        />
      )}
    </Stack>
  );
}

/** The same choice, small enough for a heading or the tracker's bar. */
export function LightSelect(): ReactNode {
  const campaign = useCampaign();
  const byClock = LIGHT_LOOKS[sceneLight({ ...campaign, scene: { ...campaign.scene, light: null } })];
  return (
    <Select
      label="Scene light"
      hideLabel
      width={176}
      value={campaign.scene.light}
      options={[
        { value: null, icon: byClock.icon, label: `${byClock.label} (clock)` },
        ...LIGHTS.map((value) => ({ value, ...LIGHT_LOOKS[value] })),
      ]}
      onChange={(light) => act({ type: 'setScene', changes: { light } })}
    />
  );
}
