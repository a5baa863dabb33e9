<template>
  <div class="tab" />
</template>
