<script setup lang="ts">
import { VBtn } from 'vuetify/components/VBtn';
import { packs } from '#shared/content/packs.ts';
import type { PackName } from '#shared/content/packs.ts';
import { addPack } from './commands.ts';

defineProps<{ pack: PackName }>();
</script>

<template>
  <section class="card offer">
    <p>{{ packs[pack].help }}</p>
    <VBtn size="small" color="primary" @click="addPack(pack)">Add the {{ packs[pack].label }} pack</VBtn>
  </section>
</template>

<style scoped>
.offer {
  display: grid;
  justify-items: center;
  gap: 10px;
  text-align: center;
}
</style>
