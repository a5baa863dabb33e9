import 'vuetify/styles/core';
import '@fontsource-variable/inter/wght.css';
import './theme.css';
import { createPinia } from 'pinia';
import { createApp } from 'vue';
import { createVuetify } from 'vuetify';
import { aliases, mdi } from 'vuetify/iconsets/mdi-svg';
import { request } from './bridge.ts';
import EditorApp from './shell/EditorApp.vue';
import { useShell } from './stores/shell.ts';

const greeting = request('greet');

const vuetify = createVuetify({
  icons: { defaultSet: 'mdi', aliases, sets: { mdi } },
  theme: {
    defaultTheme: 'system',
    themes: {
      dark: {
        colors: {
          primary: '#e6b455',
          'on-primary': '#1c1503',
          background: '#17161c',
          surface: '#201f27',
          error: '#ff8a80',
        },
      },
      light: { colors: { primary: '#855a00', background: '#f6f4ef', surface: '#ffffff', error: '#b3261e' } },
    },
  },
  defaults: { global: { ripple: false }, VBtn: { variant: 'tonal' } },
});

const app = createApp(EditorApp).use(createPinia()).use(vuetify);
const shell = useShell();
app.config.errorHandler = (error) => {
  console.error(error);
  shell.fail(error);
};
await greeting.then(shell.greet, shell.fail);
app.mount('#editor');
