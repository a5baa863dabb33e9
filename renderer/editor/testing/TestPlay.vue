<script setup lang="ts">
import { settings } from '../../player/settings.ts';
import TestStage from './TestStage.vue';
</script>

<template>
  <!-- A new language needs new screens. The test goes on in them. -->
  <TestStage :key="settings.language" />
</template>
