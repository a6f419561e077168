#!/usr/bin/env node
import '../dist/programs/entries/main.js';
